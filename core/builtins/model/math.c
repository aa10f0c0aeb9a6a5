// The C library's functions of floats, for the model of math. CPython calls the same ones, so the last digit is
// the platform's there too. The model finds the errors, from the arguments and the result.
#include "builtins/numbers/numbers.h"
#include <math.h>

static double scaled(double value, double exponent) { return ldexp(value, (int)exponent); }

static const struct {
  const char *name;
  double (*of_one)(double);
  double (*of_two)(double, double);
} functions[] = {
    {"acos", acos},
    {"acosh", acosh},
    {"asin", asin},
    {"asinh", asinh},
    {"atan", atan},
    {"atanh", atanh},
    {"cbrt", cbrt},
    {"cos", cos},
    {"cosh", cosh},
    {"erf", erf},
    {"erfc", erfc},
    {"exp", exp},
    {"expm1", expm1},
    {"log", log},
    {"log10", log10},
    {"log1p", log1p},
    {"log2", log2},
    {"logb", logb},
    {"sin", sin},
    {"sinh", sinh},
    {"sqrt", sqrt},
    {"tan", tan},
    {"tanh", tanh},
    {"trunc", trunc},
    {"atan2", .of_two = atan2},
    {"copysign", .of_two = copysign},
    {"fmod", .of_two = fmod},
    {"ldexp", .of_two = scaled},
    {"nextafter", .of_two = nextafter},
    {"pow", .of_two = rounded_power},
    {"remainder", .of_two = remainder},
};

static Object *c_math(Vm *vm, const Args *args) {
  double first = float_value(args->items[1]);
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
    if (!str_is(as_str(args->items[0]), functions[i].name)) continue;
    if (functions[i].of_one) return float_new(vm, functions[i].of_one(first));
    return float_new(vm, functions[i].of_two(first, float_value(args->items[2])));
  }
  return refuse(vm, "math.%S", args->items[0]);
}

static Object *multiply_add(Vm *vm, const Args *args) {
  return float_new(vm, fma(float_value(args->items[0]), float_value(args->items[1]), float_value(args->items[2])));
}

const MethodDef math_primitives[] = {{"c_math", c_math, 2, 3}, {"multiply_add", multiply_add, 3, 3}, {0}};
