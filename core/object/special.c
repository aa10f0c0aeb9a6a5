// Reports the lookup and the call of a special method. See special.h.
#include "object/core.h"

void report_lookup(Vm *vm, SourceLine where, Object *object, Name name, Object *method) {
  if (vm->halt || vm->wanted_detail < DETAIL_DECIDING) return;
  report_step(vm, &(Step){STEP_SPECIAL_LOOKUP, PHASE_ALONE, (Outcome)(method != NULL), where.file, where.line,
                          .subject = object, .type = type_of(object), .name = vm->names[name], .value = method});
}

static void open_call(Vm *vm, SourceLine where, Object *method, Object *object, Object *other) {
  report_step(vm, &(Step){STEP_SPECIAL_CALL, PHASE_OPEN, OUTCOME_NONE, where.file, where.line, .subject = object,
                          .target = other, .member = method});
}

static Object *close_call(Vm *vm, SourceLine where, Object *result) {
  report_step(vm, &(Step){STEP_SPECIAL_CALL, PHASE_CLOSE, outcome_of(result), where.file, where.line, .value = result});
  return result;
}

Object *call_special(Vm *vm, SourceLine where, Object *method, Object *object, Object *first, Object *second) {
  if (vm->wanted_detail < DETAIL_DECIDING) return call_found(vm, method, object, first, second);
  open_call(vm, where, method, object, first);
  return close_call(vm, where, call_found(vm, method, object, first, second));
}

Object *call_special_with(Vm *vm, SourceLine where, Object *method, Object *object, const Args *args) {
  if (vm->wanted_detail < DETAIL_DECIDING) return call_found_with(vm, method, object, args);
  open_call(vm, where, method, object, NULL);
  return close_call(vm, where, call_found_with(vm, method, object, args));
}
