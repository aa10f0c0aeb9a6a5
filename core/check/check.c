// The ways into a check, and the test of an `except` clause.
#include "check/steps.h"

enum { COST_OF_WATCHING = 5 }; // the observer's own work is not charged

Verdict decide_deeper(Vm *vm, Decide decide, Object *subject, Object *cls) {
  if (!(subject = resolve_placeholder(vm, subject)) || !(cls = resolve_placeholder(vm, cls)) || !descend(vm))
    return VERDICT_RAISED;
  vm->work_left -= COST_OF_WATCHING;
  Verdict verdict = decide(vm, subject, cls);
  ascend(vm);
  return vm->halt ? VERDICT_RAISED : verdict;
}

// Whether no __instancecheck__ of the program's own could be shown the subject.
static bool looks_only_at_types(Object *cls) {
  const Tuple *members = is_tuple(cls) ? as_sequence(cls) : NULL;
  for (int i = 0; members && i < members->count; i++) {
    if (is_tuple(members->items[i]) || !looks_only_at_types(members->items[i])) return false;
  }
  return members || (is_type(cls) && type_of(cls)->origin != ORIGIN_USER);
}

static Verdict run_check(Vm *vm, StepKind kind, bool is_silent, Object *subject, Object *cls) {
  if (is_placeholder(vm, subject) && looks_only_at_types(cls)) subject = sample_of_its_type(vm, subject);
  vm->check_depth++;
  vm->silent_depth += is_silent;
  OPEN_SPAN(vm, kind, subject, cls, NULL, 0);
  Verdict verdict = decide_deeper(vm, kind == STEP_ISINSTANCE ? decide_instance : decide_subclass, subject, cls);
  CLOSE_SPAN(vm, kind, subject, cls, NULL, 0, verdict);
  vm->silent_depth -= is_silent;
  vm->check_depth--;
  return verdict;
}

Verdict is_instance(Vm *vm, Object *inst, Object *cls) { return run_check(vm, STEP_ISINSTANCE, false, inst, cls); }
Verdict is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, false, derived, cls);
}

Verdict silently_is_instance(Vm *vm, Object *inst, Object *cls) {
  return run_check(vm, STEP_ISINSTANCE, true, inst, cls);
}
Verdict silently_is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, true, derived, cls);
}

Verdict nested_is_instance(Vm *vm, Object *inst, Object *cls) {
  return run_check(vm, STEP_ISINSTANCE, !vm->check_depth, inst, cls);
}
Verdict nested_is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, !vm->check_depth, derived, cls);
}

Tuple *union_members(Vm *vm, Object *object) {
  const Type *type = type_of(object);
  bool is_union = type->origin == ORIGIN_NATIVE && (str_is(type->name, "UnionType") || str_is(type->name, "Union"));
  return is_union ? as_sequence(private_field(vm, object, "__args")) : NULL;
}

Tuple *members_of(Vm *vm, Object *cls) {
  if (is_tuple(cls)) return as_sequence(cls);
  return has(vm, UNION_IS_TUPLE) ? union_members(vm, cls) : NULL;
}

static Verdict match_clause(Vm *vm, Type *raised, Object *const *classes, int count) {
  for (int i = 0; i < count; i++) {
    if (!resolve_placeholder(vm, classes[i])) return VERDICT_RAISED;
    if (is_type(classes[i]) && as_type(classes[i])->storage == STORAGE_EXCEPTION) continue;
    type_error(vm, "catching classes that do not inherit from BaseException is not allowed");
    return VERDICT_RAISED;
  }
  for (int i = 0; i < count && spend(vm, 1); i++)
    if (scan_mro(vm, raised, as_type(classes[i]))) return VERDICT_YES;
  return vm->halt ? VERDICT_RAISED : VERDICT_NO;
}

Verdict exception_matches(Vm *vm, Exception *exception, Object *clause) {
  // The scan's steps are heard only for a clause of the user's that is not part of a check.
  bool is_silent = in_library(vm) || vm->check_depth > 0;
  if (!is_silent) OPEN_SPAN(vm, STEP_EXCEPT, exception, clause, NULL, 0);
  vm->check_depth++;
  vm->silent_depth += is_silent;
  Verdict verdict = is_tuple(clause)
                        ? match_clause(vm, type_of(exception), as_sequence(clause)->items, as_sequence(clause)->count)
                        : match_clause(vm, type_of(exception), &clause, 1);
  vm->silent_depth -= is_silent;
  vm->check_depth--;
  return is_silent ? verdict : CLOSE_SPAN(vm, STEP_EXCEPT, exception, clause, NULL, 0, verdict);
}
