// `except clause:` decides by the MRO alone. It asks no hook and no ABC, so it can disagree with isinstance.
// The lines in capitals decide nothing: they tell the page what has just happened.
#include "check/steps.h"

static Verdict match_any(Vm *vm, Type *raised, Object *const *classes, int count) {
  // 1. Every member must be an exception class, also one that comes after the match.
  for (int i = 0; i < count; i++) {
    if (!resolve_placeholder(vm, classes[i])) return VERDICT_RAISED;
    if (is_type(classes[i]) && as_type(classes[i])->storage == STORAGE_EXCEPTION) continue;
    type_error(vm, "catching classes that do not inherit from BaseException is not allowed");
    return VERDICT_RAISED;
  }

  // 2. The clause matches if the exception's class inherits from one of them.
  for (int i = 0; i < count && spend(vm, 1); i++) {
    if (scan_mro(vm, raised, as_type(classes[i]))) return VERDICT_YES;
  }
  return vm->halt ? VERDICT_RAISED : VERDICT_NO;
}

// A tuple is taken apart once: one tuple inside another is an error here.
static Verdict match_clause(Vm *vm, Type *raised, Object *clause) {
  if (is_tuple(clause)) return match_any(vm, raised, as_sequence(clause)->items, as_sequence(clause)->count);
  return match_any(vm, raised, &clause, 1);
}

Verdict exception_matches(Vm *vm, Exception *exception, Object *clause) {
  Type *raised = type_of(exception);
  bool is_silent = in_library(vm) || vm->check_depth > 0; // the page shows only the program's own clauses
  if (!is_silent) OPEN_SPAN(vm, STEP_EXCEPT, .subject = as_object(exception), .type = raised, .target = clause);
  begin_check(vm, is_silent);
  Verdict verdict = match_clause(vm, raised, clause);
  end_check(vm, is_silent);
  if (!is_silent) CLOSE_SPAN(vm, STEP_EXCEPT, verdict);
  return verdict;
}
