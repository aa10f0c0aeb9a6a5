// Operators: which operand's method is tried, in which order, and what is said when none answers.
#pragma once

#include "object/vm.h"

// In the order of their names in names.h.
typedef enum {
  BINARY_ADD,
  BINARY_SUB,
  BINARY_MUL,
  BINARY_MATMUL,
  BINARY_TRUEDIV,
  BINARY_FLOORDIV,
  BINARY_MOD,
  BINARY_POW,
  BINARY_LSHIFT,
  BINARY_RSHIFT,
  BINARY_AND,
  BINARY_XOR,
  BINARY_OR,
  BINARY_DIVMOD,
} BinaryOp;
typedef enum { COMPARE_LT, COMPARE_LE, COMPARE_EQ, COMPARE_NE, COMPARE_GT, COMPARE_GE } CompareOp;
typedef enum { UNARY_NEG, UNARY_POS, UNARY_INVERT, UNARY_ABS } UnaryOp;

// A native sequence's __add__ and __mul__ are tried last, as in CPython, so they raise where a number's
// would give NotImplemented. A repeat's count is known to have __index__.
Object *binary_op(Vm *vm, BinaryOp op, Object *left, Object *right);
Object *inplace_op(Vm *vm, BinaryOp op, Object *left, Object *right);
Name name_of_operator(BinaryOp op, bool is_inplace); // of the method that is sought first
Object *unary_op(Vm *vm, UnaryOp op, Object *operand);

Object *compare(Vm *vm, CompareOp op, Object *left, Object *right);
Verdict compare_truth(Vm *vm, CompareOp op, Object *left, Object *right);
Verdict same_or_equal(Vm *vm, Object *left, Object *right); // as containers compare their items

// Whether `op` holds between two things whose order is negative, zero or positive.
bool order_satisfies(CompareOp op, int order);

// The six comparison rows of a method table, served by one function that reads args->variant.
// clang-format off
#define COMPARISON_METHODS(code) \
  {"__lt__", code, 1, 1, COMPARE_LT}, {"__le__", code, 1, 1, COMPARE_LE}, {"__eq__", code, 1, 1, COMPARE_EQ}, \
  {"__ne__", code, 1, 1, COMPARE_NE}, {"__gt__", code, 1, 1, COMPARE_GT}, {"__ge__", code, 1, 1, COMPARE_GE}
// clang-format on
