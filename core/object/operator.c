// Binary, unary and comparison operators.
#include "object/core.h"

static const char binary_symbols[][13] = {"+",           "-",  "*",  "@", "/", "//", "%",
                                          "** or pow()", "<<", ">>", "&", "^", "|",  "divmod()"};
static const char comparison_symbols[][3] = {"<", "<=", "==", "!=", ">", ">="};
static const char unary_symbols[][8] = {"unary -", "unary +", "unary ~", "abs()"};

typedef enum { FORM_PLAIN, FORM_REFLECTED, FORM_INPLACE, FORM_COUNT } Form;

static Object *operator_method(Vm *vm, Object *operand, BinaryOp op, Form form) {
  return find_special(vm, operand, NAME_ADD + op * FORM_COUNT + form);
}

// A native sequence joins and repeats; unlike a number, it has no __radd__.
static bool joins_or_repeats(Vm *vm, Object *method, BinaryOp op) {
  if (!method || (op != BINARY_ADD && op != BINARY_MUL) || type_of(method) != vm->types.wrapper_descriptor)
    return false;
  return !type_lookup(vm, as_native(method)->owner, vm->names[NAME_RADD]);
}

static Object *try_method(Vm *vm, Object *method, BinaryOp op, Object *self, Object *other) {
  return method && !joins_or_repeats(vm, method, op) ? call_found(vm, method, self, other, NULL) : vm->not_implemented;
}

// The left operand is asked first, unless the right one is of a subclass that has its own reflected method.
static Object *try_both_sides(Vm *vm, BinaryOp op, Object *left, Object *right) {
  bool alike = type_of(left) == type_of(right);
  Object *reflected = alike ? NULL : operator_method(vm, right, op, FORM_REFLECTED);
  Object *result = vm->not_implemented;
  if (reflected && is_a(right, type_of(left)) && reflected != operator_method(vm, left, op, FORM_REFLECTED)) {
    result = try_method(vm, reflected, op, right, left);
    reflected = NULL;
  }
  if (result == vm->not_implemented)
    result = try_method(vm, operator_method(vm, left, op, FORM_PLAIN), op, left, right);
  return result == vm->not_implemented ? try_method(vm, reflected, op, right, left) : result;
}

static Object *try_sequence(Vm *vm, Object *method, BinaryOp op, Object *sequence, Object *other) {
  if (!joins_or_repeats(vm, method, op)) return vm->not_implemented;
  if (op == BINARY_MUL && !has_index(vm, other))
    return type_error(vm, "can't multiply sequence by non-int of type '%T'", other);
  return call_found(vm, method, sequence, other, NULL);
}

static void *unsupported(Vm *vm, BinaryOp op, bool is_inplace, Object *left, Object *right) {
  const char *symbol = binary_symbols[op], *suffix = is_inplace ? "=" : "";
  if (op == BINARY_POW && is_inplace) {
    symbol = has(vm, INPLACE_POWER_IS_NAMED) ? "**=" : symbol;
    suffix = "";
  }
  bool is_old_print = op == BINARY_RSHIFT && is_native(vm, left) && str_is(as_native(left)->name, "print");
  return type_error(vm, is_old_print ? "" : "unsupported operand type(s) for %s%s: '%T' and '%T'", symbol, suffix, left,
                    right);
}

static Object *operate(Vm *vm, BinaryOp op, Object *inplace, bool is_inplace, Object *left, Object *right) {
  Object *absent = vm->not_implemented;
  Object *result = try_method(vm, inplace, op, left, right);
  if (result == absent) result = try_both_sides(vm, op, left, right);
  if (result == absent) result = try_sequence(vm, inplace, op, left, right);
  if (result == absent) result = try_sequence(vm, operator_method(vm, left, op, FORM_PLAIN), op, left, right);
  if (result == absent && op == BINARY_MUL)
    result = try_sequence(vm, operator_method(vm, right, op, FORM_REFLECTED), op, right, left);
  if (result && !is_known(result)) return NULL; // it might be NotImplemented
  return result == absent ? unsupported(vm, op, is_inplace, left, right) : result;
}

Object *binary_op(Vm *vm, BinaryOp op, Object *left, Object *right) {
  return operate(vm, op, NULL, false, left, right);
}

Object *inplace_op(Vm *vm, BinaryOp op, Object *left, Object *right) {
  return operate(vm, op, operator_method(vm, left, op, FORM_INPLACE), true, left, right);
}

Object *unary_op(Vm *vm, UnaryOp op, Object *operand) {
  Object *method = find_special(vm, operand, NAME_NEG + op);
  if (!method) return type_error(vm, "bad operand type for %s: '%T'", unary_symbols[op], operand);
  return call_found(vm, method, operand, NULL, NULL);
}

bool order_satisfies(CompareOp op, int order) {
  switch (op) {
    case COMPARE_LT: return order < 0;
    case COMPARE_LE: return order <= 0;
    case COMPARE_EQ: return order == 0;
    case COMPARE_NE: return order != 0;
    case COMPARE_GT: return order > 0;
    default: return order >= 0;
  }
}

static Object *try_comparison(Vm *vm, CompareOp op, Object *self, Object *other) {
  Object *method = find_special(vm, self, NAME_LT + op);
  return method ? call_found(vm, method, self, other, NULL) : vm->not_implemented;
}

Object *compare(Vm *vm, CompareOp op, Object *left, Object *right) {
  static const uint8_t mirrored[] = {COMPARE_GT, COMPARE_GE, COMPARE_EQ, COMPARE_NE, COMPARE_LT, COMPARE_LE};
  bool alike = type_of(left) == type_of(right), is_equality = op == COMPARE_EQ || op == COMPARE_NE;
  if (alike && type_of(left) == vm->types.integer && !looks_like_address(int_value(left)))
    return bool_of(vm,
                   order_satisfies(op, (int_value(left) > int_value(right)) - (int_value(left) < int_value(right))));
  if (alike && type_of(left) == vm->types.str && spend(vm, as_str(left)->size / 64))
    return bool_of(vm, order_satisfies(op, str_compare(as_str(left), as_str(right))));
  bool right_first = !alike && is_a(right, type_of(left));
  Object *result = right_first ? try_comparison(vm, mirrored[op], right, left) : vm->not_implemented;
  if (result == vm->not_implemented) result = try_comparison(vm, op, left, right);
  if (result == vm->not_implemented && !right_first) result = try_comparison(vm, mirrored[op], right, left);
  if (result && !is_known(result)) return NULL; // it might be NotImplemented
  if (result != vm->not_implemented) return result;
  if (is_equality) return bool_of(vm, (left == right) == (op == COMPARE_EQ));
  return type_error(vm, "'%s' not supported between instances of '%T' and '%T'", comparison_symbols[op], left, right);
}

Verdict compare_truth(Vm *vm, CompareOp op, Object *left, Object *right) {
  Object *result = spend(vm, 1) ? compare(vm, op, left, right) : NULL;
  return result ? truth_of(vm, result) : VERDICT_RAISED;
}

Verdict same_or_equal(Vm *vm, Object *left, Object *right) {
  return left == right ? VERDICT_YES : compare_truth(vm, COMPARE_EQ, left, right);
}
