// issubclass(derived, cls), decided in CPython's order; and the rules for objects that only pose as classes.
// The lines in capitals decide nothing: they tell the page what has just happened.
#include "check/steps.h"

static bool is_same_class(Vm *vm, Object *derived, Object *cls) {
  TEST(vm, STEP_SAME_CLASS, derived == cls, .subject = derived, .target = cls);
  return derived == cls;
}

Verdict decide_subclass(Vm *vm, Object *derived, Object *cls) {
  // 1. The short cut for "the same class" exists only here, so a hook can make issubclass(C, C) False.
  bool is_plain = type_of(cls) == vm->types.type;
  TEST(vm, STEP_PLAIN_METACLASS, is_plain, .subject = derived, .target = cls, .type = type_of(cls));
  if (is_plain) return is_same_class(vm, derived, cls) ? VERDICT_YES : default_subclass_rule(vm, derived, cls);

  // 2. A tuple or a union means "any of these".
  Tuple *members = members_of(vm, cls);
  TEST(vm, STEP_IS_GROUP, members != NULL, .subject = derived, .target = cls);
  if (members) return decide_for_any(vm, decide_subclass, derived, members);

  // 3. The hook is sought on type(cls). It gets `derived` unchecked.
  Hook hook = find_hook(vm, cls, NAME_SUBCLASSCHECK);
  if (hook.method) return ask_hook(vm, &hook, derived, cls);

  // 4. Only something that is not a class gets this far.
  return default_subclass_rule(vm, derived, cls);
}

static Verdict apply_default_rule(Vm *vm, Object *derived, Object *cls) {
  if (is_type(derived) && is_type(cls)) return verdict_of(scan_mro(vm, as_type(derived), as_type(cls)));
  if (!poses_as_class(vm, derived, cls)) return reject(vm, derived, cls, 1, "issubclass() arg 1 must be a class");
  if (!poses_as_class(vm, cls, cls)) return reject(vm, derived, cls, 2, MSG_ISSUBCLASS_NOT_A_CLASS);
  return walk_bases(vm, derived, cls);
}

// What type.__subclasscheck__ does.
Verdict default_subclass_rule(Vm *vm, Object *derived, Object *cls) {
  OPEN_SPAN(vm, STEP_DEFAULT_RULE, .subject = derived, .target = cls, .type = type_or_null(derived));
  Verdict verdict = apply_default_rule(vm, derived, cls);
  CLOSE_SPAN(vm, STEP_DEFAULT_RULE, verdict);
  return verdict;
}

// NULL unless object.__bases__ is a tuple.
static Tuple *read_bases(Vm *vm, Object *object, Object *sought) {
  Object *bases;
  Verdict has_tuple = find_attr(vm, object, vm->names[NAME_BASES], &bases);
  if (has_tuple == VERDICT_YES && !is_tuple(bases)) has_tuple = VERDICT_NO;
  TEST(vm, STEP_BASES_ATTRIBUTE, has_tuple, .subject = object, .target = sought, .value = bases);
  return has_tuple == VERDICT_YES ? as_sequence(bases) : NULL;
}

bool poses_as_class(Vm *vm, Object *object, Object *sought) { return read_bases(vm, object, sought) != NULL; }

// Depth first through __bases__. No MRO and no hook is consulted, and `object` is not implied.
Verdict walk_bases(Vm *vm, Object *derived, Object *cls) {
  if (is_same_class(vm, derived, cls)) return VERDICT_YES;
  const Tuple *bases = read_bases(vm, derived, cls);
  Verdict verdict = within_nesting_limit(vm, ++vm->group_depth) && !failed(vm) ? VERDICT_NO : VERDICT_RAISED;
  for (int i = 0; bases && i < bases->count && verdict == VERDICT_NO; i++)
    verdict = decide_deeper(vm, walk_bases, bases->items[i], cls);
  vm->group_depth--;
  return verdict;
}

Verdict reject(Vm *vm, Object *subject, Object *cls, int argument, const char *message) {
  if (failed(vm)) return VERDICT_RAISED;
  type_error(vm, message);
  Object *given = argument == 1 ? subject : cls;
  TEST(vm, STEP_NOT_A_CLASS, OUTCOME_RAISED, .subject = subject, .target = cls, .value = given, .argument = argument);
  return VERDICT_RAISED;
}
