// Makes the objects for int, bool and float. Small ints are shared over the same range as in CPython, since `is` shows
// it.
#include "object/core.h"

enum { LEAST_SMALL_INT = -5 };

static int count_small_ints(const Vm *vm) { return (has(vm, MORE_SMALL_INTS) ? 1024 : 256) - LEAST_SMALL_INT + 1; }

void make_room_for_small_ints(Vm *vm) { vm->small_ints = allocate(vm, sizeof(Int) * count_small_ints(vm)); }

Object *int_new(Vm *vm, int64_t value) {
  uint64_t index = (uint64_t)value - LEAST_SMALL_INT;
  Int *number = index < (uint64_t)count_small_ints(vm) ? &vm->small_ints[index] : allocate(vm, sizeof(Int));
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
