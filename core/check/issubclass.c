// issubclass(derived, cls), decided in CPython's order; and the rules for objects that only pose as classes.
#include "check/steps.h"

Verdict decide_subclass(Vm *vm, Object *derived, Object *cls) {
  // 1. The short cut for "the same class" exists only here, so a hook can make issubclass(C, C) False.
  bool is_plain = type_of(cls) == vm->types.type;
  if (STEP(vm, STEP_PLAIN_METACLASS, derived, cls, NULL, 0, is_plain)) {
    if (STEP(vm, STEP_SAME_CLASS, derived, cls, NULL, 0, derived == cls)) return VERDICT_YES;
    return default_subclass_rule(vm, derived, cls);
  }

  // 2. A tuple or a union means "any of these".
  Tuple *members = members_of(vm, cls);
  if (STEP(vm, STEP_IS_GROUP, derived, cls, NULL, 0, members != NULL))
    return decide_for_any(vm, decide_subclass, derived, cls, members);

  // 3. The hook is sought on type(cls). It gets `derived` unchecked.
  Object *hook = find_hook(vm, cls, NAME_SUBCLASSCHECK);
  if (hook) return ask_hook(vm, hook, derived, cls);

  // 4. Only something that is not a class gets this far.
  return default_subclass_rule(vm, derived, cls);
}

static Verdict apply_default_rule(Vm *vm, Object *derived, Object *cls) {
  if (is_type(derived) && is_type(cls)) return verdict_of(scan_mro(vm, as_type(derived), as_type(cls)));
  if (!poses_as_class(vm, derived, cls)) return reject(vm, derived, cls, 1, "issubclass() arg 1 must be a class");
  if (!poses_as_class(vm, cls, cls)) return reject(vm, derived, cls, 2, MSG_ISSUBCLASS_NOT_A_CLASS);
  return walk_bases(vm, derived, cls);
}

Verdict default_subclass_rule(Vm *vm, Object *derived, Object *cls) {
  OPEN_SPAN(vm, STEP_DEFAULT_RULE, derived, cls, NULL, 1);
  Verdict verdict = apply_default_rule(vm, derived, cls);
  return CLOSE_SPAN(vm, STEP_DEFAULT_RULE, derived, cls, NULL, 1, verdict);
}

static Tuple *read_bases(Vm *vm, Object *object, Object *sought) {
  Object *bases;
  Verdict found = find_attr(vm, object, vm->names[NAME_BASES], &bases);
  if (found == VERDICT_YES && !is_tuple(bases)) found = VERDICT_NO;
  return STEP(vm, STEP_BASES_ATTRIBUTE, object, sought, bases, 0, found) == VERDICT_YES ? as_sequence(bases) : NULL;
}

bool poses_as_class(Vm *vm, Object *object, Object *sought) { return read_bases(vm, object, sought) != NULL; }

// Depth first through __bases__. No MRO and no hook is consulted, and `object` is not implied.
Verdict walk_bases(Vm *vm, Object *derived, Object *cls) {
  if (STEP(vm, STEP_SAME_CLASS, derived, cls, NULL, 0, derived == cls)) return VERDICT_YES;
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
  return STEP(vm, STEP_NOT_A_CLASS, subject, cls, argument == 1 ? subject : cls, argument, VERDICT_RAISED);
}
