// int and bool. An int has 64 bits here: a result that needs more is refused.
#include "builtins/freeing/freeing.h"
#include "builtins/helpers.h"
#include "builtins/numbers/numbers.h"
#include "builtins/text/text.h"

Operands operands_of(const Vm *vm, const Args *args) {
  bool reflected = args->variant & REFLECTED;
  Object *other = args->items[0], *modulus = optional_arg(args, 1);
  return (Operands){args->variant & ~REFLECTED, reflected ? other : args->self, reflected ? args->self : other,
                    modulus == vm->none ? NULL : modulus};
}

void *refuse_big_int(Vm *vm) { return refuse(vm, "an integer of more than 64 bits"); }

static Object *int_unless_big(Vm *vm, bool overflowed, const int64_t *value) {
  return overflowed ? refuse_big_int(vm) : int_new(vm, *value);
}

static Object *int_divide(Vm *vm, BinaryOp op, int64_t left, int64_t right) {
  if (right == 0)
    return raise_error(vm, ZERO_DIVISION_ERROR, op == BINARY_MOD ? MSG_INT_MODULO : MSG_INT_FLOOR_DIVISION);
  if (left == INT64_MIN && right == -1) return refuse_big_int(vm);
  // C rounds toward zero; Python rounds down.
  int64_t quotient = left / right, remainder = left % right;
  if (remainder != 0 && (remainder < 0) != (right < 0)) {
    quotient--;
    remainder += right;
  }
  if (op == BINARY_DIVMOD) return as_object(tuple_pair(vm, int_new(vm, quotient), int_new(vm, remainder)));
  return int_new(vm, op == BINARY_MOD ? remainder : quotient);
}

static bool fits_a_double(int64_t value) {
  return value == 0 || magnitude_of(value) >> __builtin_ctzll(value) >> 53 == 0;
}

static Object *int_true_divide(Vm *vm, int64_t left, int64_t right) {
  if (right == 0) return raise_error(vm, ZERO_DIVISION_ERROR, "division by zero");
  if (!fits_a_double(left) || !fits_a_double(right))
    return refuse(vm, "true division of integers of more than 53 bits");
  return float_new(vm, (double)left / (double)right);
}

// A result with more bits than a run has units of work is past that limit, however wide our ints were.
static Object *refuse_int_of(Vm *vm, int64_t least_bits) {
  return spend(vm, least_bits < WORK_LIMIT ? 0 : WORK_LIMIT + 1) ? refuse_big_int(vm) : NULL;
}

static Object *int_power(Vm *vm, int64_t base, int64_t exponent) {
  if (exponent < 0) return float_operation(vm, BINARY_POW, (double)base, (double)exponent);
  int64_t result = 1;
  for (int64_t rest = exponent; rest; rest >>= 1) {
    if (rest & 1 && __builtin_mul_overflow(result, base, &result)) return refuse_int_of(vm, exponent);
    if (rest > 1 && __builtin_mul_overflow(base, base, &base)) return refuse_int_of(vm, exponent);
  }
  return int_new(vm, result);
}

static Object *int_shift(Vm *vm, BinaryOp op, int64_t value, int64_t count) {
  if (count < 0) return raise_error(vm, VALUE_ERROR, "negative shift count");
  if (count > 63 && op == BINARY_LSHIFT && value != 0) return refuse_int_of(vm, count);
  if (count > 63) count = 63;
  if (op == BINARY_RSHIFT) return int_new(vm, value >> count);
  int64_t shifted = (int64_t)((uint64_t)value << count);
  return int_unless_big(vm, shifted >> count != value, &shifted);
}

static Object *int_operation(Vm *vm, BinaryOp op, int64_t left, int64_t right) {
  int64_t result = 0;
  switch (op) {
    case BINARY_ADD: return int_unless_big(vm, __builtin_add_overflow(left, right, &result), &result);
    case BINARY_SUB: return int_unless_big(vm, __builtin_sub_overflow(left, right, &result), &result);
    case BINARY_MUL: return int_unless_big(vm, __builtin_mul_overflow(left, right, &result), &result);
    case BINARY_TRUEDIV: return int_true_divide(vm, left, right);
    case BINARY_POW: return int_power(vm, left, right);
    case BINARY_LSHIFT:
    case BINARY_RSHIFT: return int_shift(vm, op, left, right);
    case BINARY_AND: return int_new(vm, left & right);
    case BINARY_XOR: return int_new(vm, left ^ right);
    case BINARY_OR: return int_new(vm, left | right);
    default: return int_divide(vm, op, left, right);
  }
}

static Object *int_binary(Vm *vm, const Args *args) {
  Operands operands = operands_of(vm, args);
  if (!is_int(args->items[0]) || (operands.modulus && !is_int(operands.modulus))) return vm->not_implemented;
  if (operands.modulus) {
    Object *powers = as_object(tuple_pair(vm, operands.left, operands.right));
    return call_model(vm, "native.int", "modular_power", powers, operands.modulus);
  }
  return int_operation(vm, operands.op, int_value(operands.left), int_value(operands.right));
}

static Object *int_compare(Vm *vm, const Args *args) {
  if (!is_int(args->items[0])) return vm->not_implemented;
  int64_t left = int_value(args->self), right = int_value(args->items[0]);
  if (asks_equality(args) && !can_compare_addresses(vm, left, right)) return NULL;
  return bool_of(vm, order_satisfies(args->variant, (left > right) - (left < right)));
}

static Object *int_exact(Vm *vm, const Args *args) {
  return type_of(args->self) == vm->types.integer ? args->self : int_new(vm, int_value(args->self));
}

static Object *int_negative(Vm *vm, const Args *args) {
  return int_operation(vm, BINARY_SUB, 0, int_value(args->self));
}
static Object *int_abs(Vm *vm, const Args *args) {
  return int_value(args->self) < 0 ? int_negative(vm, args) : int_exact(vm, args);
}
static Object *int_invert(Vm *vm, const Args *args) { return int_new(vm, ~int_value(args->self)); }
static Object *int_bool(Vm *vm, const Args *args) { return bool_of(vm, int_value(args->self) != 0); }
static Object *int_float(Vm *vm, const Args *args) { return float_new(vm, (double)int_value(args->self)); }
static Object *int_repr(Vm *vm, const Args *args) { return as_object(str_format(vm, "%D", int_value(args->self))); }

static Object *int_hash(Vm *vm, const Args *args) {
  int64_t value = int_value(args->self);
  return in_library(vm) || can_hash_address(vm, value) ? int_new(vm, hash_of_int(value)) : NULL;
}

static Object *int_round(Vm *vm, const Args *args) {
  Object *places = optional_arg(args, 0);
  if (places == vm->none) return refuse(vm, "int.__round__(None)");
  int64_t count = 0;
  if (places && !index_of(vm, places, &count)) return NULL;
  if (count >= 0) return int_exact(vm, args);
  return call_model(vm, "native.int", "round_to_tens", int_exact(vm, args), int_new(vm, count));
}

static const MethodDef int_methods[] = {
    {"__new__(**)", int_construct, 0, ANY_COUNT},
    OPERATOR_METHODS("add", int_binary, BINARY_ADD, 1),
    OPERATOR_METHODS("sub", int_binary, BINARY_SUB, 1),
    OPERATOR_METHODS("mul", int_binary, BINARY_MUL, 1),
    OPERATOR_METHODS("truediv", int_binary, BINARY_TRUEDIV, 1),
    OPERATOR_METHODS("floordiv", int_binary, BINARY_FLOORDIV, 1),
    OPERATOR_METHODS("mod", int_binary, BINARY_MOD, 1),
    OPERATOR_METHODS("divmod", int_binary, BINARY_DIVMOD, 1),
    OPERATOR_METHODS("pow", int_binary, BINARY_POW, 2),
    OPERATOR_METHODS("lshift", int_binary, BINARY_LSHIFT, 1),
    OPERATOR_METHODS("rshift", int_binary, BINARY_RSHIFT, 1),
    OPERATOR_METHODS("and", int_binary, BINARY_AND, 1),
    OPERATOR_METHODS("xor", int_binary, BINARY_XOR, 1),
    OPERATOR_METHODS("or", int_binary, BINARY_OR, 1),
    COMPARISON_METHODS(int_compare),
    {"__neg__", int_negative},
    {"__pos__", int_exact},
    {"__abs__", int_abs},
    {"__invert__", int_invert},
    {"__bool__", int_bool},
    {"__int__", int_exact},
    {"__index__", int_exact},
    {"__trunc__", int_exact},
    {"__floor__", int_exact},
    {"__ceil__", int_exact},
    {"__round__", int_round, 0, 1},
    {"__float__", int_float},
    {"__hash__", int_hash},
    {"__repr__", int_repr},
    {"__str__", int_repr},
    {"__format__", format_method, 1, 1},
    {0},
};
const TypeDef int_def = {"int", int_methods, STORAGE_INT, sizeof(Int)};

// Two bools make a bool; with any other int, a bool is only an int.
static Object *bool_binary(Vm *vm, const Args *args) {
  Object *result = int_binary(vm, args);
  return type_of(args->items[0]) == vm->types.boolean ? bool_of(vm, int_value(result)) : result;
}

static Object *bool_invert(Vm *vm, const Args *args) {
  return skip_warning(vm, "~ on a bool") ? int_invert(vm, args) : NULL;
}

static Object *bool_repr(Vm *vm, const Args *args) {
  return as_object(intern_text(vm, int_value(args->self) ? "True" : "False"));
}

static const MethodDef bool_methods[] = {
    {"__new__(**)", bool_construct, 0, ANY_COUNT},
    OPERATOR_METHODS("and", bool_binary, BINARY_AND, 1),
    OPERATOR_METHODS("xor", bool_binary, BINARY_XOR, 1),
    OPERATOR_METHODS("or", bool_binary, BINARY_OR, 1),
    {"__invert__", bool_invert},
    {"__repr__", bool_repr},
    {"__str__", bool_repr},
    {0},
};
const TypeDef bool_def = {"bool", bool_methods, STORAGE_INT, sizeof(Int)};
