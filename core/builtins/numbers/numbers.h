// What the files for int, bool and float share with one another and with formatting.
#pragma once

#include "object/core.h"

// The rows of an operator and of its reflection, served by one function that calls `operands_of`.
enum { REFLECTED = 64 };
// clang-format off
#define OPERATOR_METHODS(name, code, op, max_args) \
  {"__" name "__", code, 1, max_args, op}, {"__r" name "__", code, 1, max_args, (op) | REFLECTED}
// clang-format on

typedef struct {
  BinaryOp op;
  Object *left, *right;
  Object *modulus; // NULL unless pow() was given one
} Operands;

Operands operands_of(const Vm *vm, const Args *args);

static inline uint64_t magnitude_of(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }
void *refuse_big_int(Vm *vm);
bool skip_warning(Vm *vm, const char *cause);       // refuses if the program could see the warning that CPython gives
Object *int_from_double(Vm *vm, double value);      // cuts the fraction off
double rounded_power(double base, double exponent); // as C's pow()
Object *float_power(Vm *vm, double base, double exponent);
Object *float_operation(Vm *vm, BinaryOp op, double left, double right);

// The constructors, in conversion.c.
Object *int_construct(Vm *vm, const Args *args);
Object *bool_construct(Vm *vm, const Args *args);
Object *float_construct(Vm *vm, const Args *args);

// Numbers as they are taken where text is not accepted. The first two give NULL with no error for a non-number.
Object *number_to_int(Vm *vm, Object *object);
Object *number_to_float(Vm *vm, Object *object);
bool float_argument(Vm *vm, Object *object, double *value);
bool size_argument(Vm *vm, Object *object, int64_t *value);    // a width or a count
bool integer_argument(Vm *vm, Object *object, int64_t *value); // any other int

// The digits of a number, without its sign; in digits.c.
void add_digits(Vm *vm, Buffer *out, uint64_t value, char type); // `type` is one of "bodxX"
const char *prefix_of(char type);

// `type` is one of "eEfFgG", or 0 for the style of repr(), where a negative precision means the shortest digits.
void add_float_digits(Vm *vm, Buffer *out, double value, char type, int precision, bool keeps_point);

// The work of exact conversion to or from decimal, which grows with the distance of the exponent from zero.
int conversion_cost(double value);
