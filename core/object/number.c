// The storage of int, bool and float.
#include "object/core.h"

Object *int_new(Vm *vm, int64_t value) {
  bool is_shared = value >= SMALL_INT_MIN && value <= (has(vm, MORE_SMALL_INTS) ? SMALL_INT_MAX : 256);
  Int *number = is_shared ? &vm->small_ints[value - SMALL_INT_MIN] : allocate(vm, sizeof(Int));
  number->head.type = vm->types.integer;
  number->value = value;
  return as_object(number);
}

Object *float_new(Vm *vm, double value) {
  Float *number = instance_new(vm, vm->types.floating);
  number->value = value;
  return as_object(number);
}

Object *verdict_object(const Vm *vm, Verdict verdict) {
  return verdict == VERDICT_RAISED ? NULL : bool_of(vm, verdict == VERDICT_YES);
}

Object *none_if(const Vm *vm, bool succeeded) { return succeeded ? vm->none : NULL; }

// CPython reduces numbers modulo a prime, so that equal ints and floats hash alike; -1 means an error there.
int64_t hash_of_int(int64_t value) {
  int64_t hash = value % ((INT64_C(1) << 61) - 1);
  return hash == -1 ? -2 : hash;
}
