// isinstance(inst, cls), decided in CPython's order. The first test that applies gives the answer.
//
// The lines in capitals decide nothing. They tell the page what has just happened: TEST reports a test with its
// outcome, and OPEN_SPAN and CLOSE_SPAN stand around a step that has steps of its own. Tests that fail are reported
// too, because they answer "why was my hook not called?".
#include "check/steps.h"

// One level of the check. A tuple brings each of its members back here.
Verdict decide_instance(Vm *vm, Object *inst, Object *cls) {
  // 1. An exact match answers before any __instancecheck__ is looked up.
  bool is_exact = as_object(type_of(inst)) == cls;
  TEST(vm, STEP_EXACT_TYPE, is_exact, .subject = inst, .target = cls, .type = type_of(inst));
  if (is_exact) return VERDICT_YES;

  // 2. A class made by plain `type` cannot have a hook, so the default rule decides.
  bool is_plain = type_of(cls) == vm->types.type;
  TEST(vm, STEP_PLAIN_METACLASS, is_plain, .subject = inst, .target = cls, .type = type_of(cls));
  if (is_plain) return default_instance_rule(vm, inst, cls);

  // 3. A tuple or a union means "any of these".
  Tuple *members = members_of(vm, cls);
  TEST(vm, STEP_IS_GROUP, members != NULL, .subject = inst, .target = cls);
  if (members) return decide_for_any(vm, decide_instance, inst, members);

  // 4. The hook is sought on type(cls), never in the body of cls itself.
  Hook hook = find_hook(vm, cls, NAME_INSTANCECHECK);
  if (hook.method) return ask_hook(vm, &hook, inst, cls);

  // 5. Only something that is not a class gets this far: `type` itself has a hook.
  return default_instance_rule(vm, inst, cls);
}

// The real type had its chance. The object may still claim another one through __class__, as proxies do.
static Verdict ask_claimed_class(Vm *vm, Object *inst, Object *cls) {
  Object *claimed;
  Verdict is_other = find_attr(vm, inst, vm->names[NAME_CLASS], &claimed);
  if (claimed == as_object(type_of(inst))) is_other = VERDICT_NO;
  TEST(vm, STEP_CLASS_ATTRIBUTE, is_other, .subject = inst, .target = cls, .type = type_of(inst), .value = claimed);
  if (!claimed) return is_other;

  if (!is_type(cls)) return walk_bases(vm, claimed, cls);
  if (is_other == VERDICT_NO || !is_type(claimed)) return VERDICT_NO;
  return verdict_of(scan_mro(vm, as_type(claimed), as_type(cls)));
}

static Verdict apply_default_rule(Vm *vm, Object *inst, Object *cls) {
  if (is_type(cls)) {
    if (scan_mro(vm, type_of(inst), as_type(cls))) return VERDICT_YES;
  } else if (!poses_as_class(vm, cls, cls)) {
    return reject(vm, inst, cls, 2, MSG_ISINSTANCE_NOT_A_TYPE);
  }
  return ask_claimed_class(vm, inst, cls);
}

// What type.__instancecheck__ does.
Verdict default_instance_rule(Vm *vm, Object *inst, Object *cls) {
  OPEN_SPAN(vm, STEP_DEFAULT_RULE, .subject = inst, .target = cls, .type = type_of(inst));
  Verdict verdict = apply_default_rule(vm, inst, cls);
  CLOSE_SPAN(vm, STEP_DEFAULT_RULE, verdict);
  return verdict;
}

// Is `sought` among the ancestors of `type`? Classes are compared by identity, never by name or with ==.
bool scan_mro(Vm *vm, Type *type, Type *sought) {
  if (!type->mro) return is_subtype(type, sought); // the class is still being made
  charge(type->mro->count);
  for (int i = 0; i < type->mro->count; i++) {
    Type *ancestor = as_type(type->mro->items[i]);
    TEST(vm, STEP_MRO_ITEM, ancestor == sought, .type = type, .owner = ancestor, .target = as_object(sought));
    if (ancestor == sought) return true;
  }
  return false;
}

// Searches the MRO of the metaclass. __getattr__ and the attributes of `cls` itself play no part.
Hook find_hook(Vm *vm, Object *cls, Name name) {
  Type *metaclass = type_of(cls);
  Hook hook = {.name = vm->names[name]};
  for (int i = 0; metaclass->mro && i < metaclass->mro->count && spend(vm, 1); i++) {
    hook.owner = as_type(metaclass->mro->items[i]);
    hook.method = dict_get_str(type_dict(vm, hook.owner), hook.name);
    bool is_found = hook.method != NULL;
    TEST(vm, STEP_HOOK_LOOKUP, is_found, .target = cls, .type = metaclass, .owner = hook.owner, .name = hook.name);
    if (is_found) break;
  }
  return hook;
}

// The hook may return anything. The check reduces that to True or False.
Verdict ask_hook(Vm *vm, const Hook *hook, Object *subject, Object *cls) {
  OPEN_SPAN(vm, STEP_HOOK_CALL, .subject = subject, .target = cls, .owner = hook->owner, .name = hook->name);
  Object *answer = call_found(vm, hook->method, cls, subject, NULL);
  CLOSE_SPAN(vm, STEP_HOOK_CALL, answer ? OUTCOME_NONE : OUTCOME_RAISED, .value = answer);
  if (!answer) return VERDICT_RAISED;

  Verdict truth = truth_of(vm, answer);
  TEST(vm, STEP_TRUTH, truth, .subject = subject, .target = cls, .value = answer);
  return truth;
}

// From the left, until one says yes or raises. Members that are never reached are never validated.
Verdict decide_for_any(Vm *vm, Decide decide, Object *subject, const Tuple *members) {
  Verdict verdict = within_nesting_limit(vm, ++vm->group_depth) ? VERDICT_NO : VERDICT_RAISED;
  for (int i = 0; i < members->count && verdict == VERDICT_NO; i++) {
    OPEN_SPAN(vm, STEP_TUPLE_ITEM, .subject = subject, .target = members->items[i], .index = i);
    verdict = decide_deeper(vm, decide, subject, members->items[i]);
    CLOSE_SPAN(vm, STEP_TUPLE_ITEM, verdict);
  }
  vm->group_depth--;
  return verdict;
}
