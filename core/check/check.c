// The ways into a check. They differ only in what the page is told.
#include "check/steps.h"

enum { COST_OF_WATCHING = 5 }; // the observer's own work is not charged

Verdict decide_deeper(Vm *vm, Decide decide, Object *subject, Object *cls) {
  subject = resolve_placeholder(vm, subject);
  cls = resolve_placeholder(vm, cls);
  if (!subject || !cls || !is_known(subject) || !is_known(cls) || !descend(vm)) return VERDICT_RAISED;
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

typedef enum {
  ASKED_BY_PROGRAM,
  ASKED_AS_BOOKKEEPING, // by a library, for its own purposes
  ASKED_AS_PART,        // by an ABC or a library, which passes a question on
} Asker;

static Verdict run_check(Vm *vm, StepKind kind, Asker asker, Object *subject, Object *cls) {
  if (!is_known(subject) || !is_known(cls)) return VERDICT_RAISED;
  if (is_placeholder(vm, subject) && looks_only_at_types(cls)) subject = sample_of_its_type(vm, subject);
  bool is_passed_on = asker == ASKED_AS_PART;
  bool is_silent = asker == ASKED_AS_BOOKKEEPING || (is_passed_on && vm->check_depth == 0);
  begin_check(vm, is_silent);
  OPEN_SPAN(vm, kind, .subject = subject, .target = cls, .is_passed_on = is_passed_on);
  Verdict verdict = decide_deeper(vm, kind == STEP_ISINSTANCE ? decide_instance : decide_subclass, subject, cls);
  CLOSE_SPAN(vm, kind, verdict);
  end_check(vm, is_silent);
  return verdict;
}

Verdict is_instance(Vm *vm, Object *inst, Object *cls) {
  return run_check(vm, STEP_ISINSTANCE, ASKED_BY_PROGRAM, inst, cls);
}

Verdict is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, ASKED_BY_PROGRAM, derived, cls);
}

Verdict silently_is_instance(Vm *vm, Object *inst, Object *cls) {
  return run_check(vm, STEP_ISINSTANCE, ASKED_AS_BOOKKEEPING, inst, cls);
}

Verdict silently_is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, ASKED_AS_BOOKKEEPING, derived, cls);
}

Verdict nested_is_instance(Vm *vm, Object *inst, Object *cls) {
  return run_check(vm, STEP_ISINSTANCE, ASKED_AS_PART, inst, cls);
}

Verdict nested_is_subclass(Vm *vm, Object *derived, Object *cls) {
  return run_check(vm, STEP_ISSUBCLASS, ASKED_AS_PART, derived, cls);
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
