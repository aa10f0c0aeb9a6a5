// Arithmetic, comparison and indexing of plain values, without their methods.
#include "lang/vm/short_cuts.h"

static bool is_small(int64_t value) { return value == (int32_t)value; }

static Object *int_arithmetic(Vm *vm, BinaryOp op, int64_t left, int64_t right) {
  int64_t result = 0;
  bool rounds_as_in_c = left >= 0 && right > 0;
  switch (op) {
    case BINARY_ADD: return __builtin_add_overflow(left, right, &result) ? NULL : int_new(vm, result);
    case BINARY_SUB: return __builtin_sub_overflow(left, right, &result) ? NULL : int_new(vm, result);
    case BINARY_MUL: return is_small(left) && is_small(right) ? int_new(vm, left * right) : NULL;
    case BINARY_FLOORDIV: return rounds_as_in_c ? int_new(vm, left / right) : NULL;
    case BINARY_MOD: return rounds_as_in_c ? int_new(vm, left % right) : NULL;
    default: return NULL;
  }
}

// True for a plain float, and for a plain int that a float certainly holds exactly.
static bool read_real(const Vm *vm, const Object *number, double *value) {
  if (type_of(number) == vm->types.floating) {
    *value = float_value(number);
    return true;
  }
  if (type_of(number) != vm->types.integer || !is_small(int_value(number))) return false;
  *value = (double)int_value(number);
  return true;
}

// An int's method does not answer for a float, so `1 + 2.5` has a second step to show.
static bool read_reals(const Vm *vm, const Object *left, const Object *right, double *first, double *second) {
  if (type_of(left) == vm->types.integer && type_of(right) != vm->types.integer) return false;
  return read_real(vm, left, first) && read_real(vm, right, second);
}

static bool are_plain_ints(const Vm *vm, const Object *left, const Object *right) {
  return type_of(left) == vm->types.integer && type_of(right) == vm->types.integer;
}

Object *quick_arithmetic(Vm *vm, BinaryOp op, Object *left, Object *right) {
  if (are_plain_ints(vm, left, right) && op != BINARY_TRUEDIV)
    return int_arithmetic(vm, op, int_value(left), int_value(right));
  double first = 0, second = 0;
  if (!read_reals(vm, left, right, &first, &second)) return NULL;
  switch (op) {
    case BINARY_ADD: return float_new(vm, first + second);
    case BINARY_SUB: return float_new(vm, first - second);
    case BINARY_MUL: return float_new(vm, first * second);
    case BINARY_TRUEDIV: return second == 0 ? NULL : float_new(vm, first / second);
    default: return NULL;
  }
}

Object *quick_comparison(Vm *vm, CompareOp op, Object *left, Object *right) {
  double first = 0, second = 0;
  if (!read_reals(vm, left, right, &first, &second)) return NULL;
  if (first != first || second != second) return NULL; // a NaN is in no order
  return bool_of(vm, order_satisfies(op, (first > second) - (first < second)));
}

Object *quick_item(Vm *vm, Object *container, Object *key) {
  bool is_plain = type_of(container) == vm->types.list || type_of(container) == vm->types.tuple;
  if (!is_plain || type_of(key) != vm->types.integer) return NULL;
  const Sequence *sequence = as_sequence(container);
  int64_t index = int_value(key) < 0 ? int_value(key) + sequence->count : int_value(key);
  return index >= 0 && index < sequence->count ? sequence->items[index] : NULL;
}
