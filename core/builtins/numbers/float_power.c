// Powers of floats, rounded correctly. The small pow() of the wasm C library misses the last digit far more often
// than the ones that CPython is built with, so powers are worked out here at twice the precision.
#include "builtins/numbers/numbers.h"
#include <math.h>

enum { LARGEST_EXPONENT = 1 << 20 };

// The number (high + low) * 2 ** scale, where `low` holds what `high` had to round away.
typedef struct {
  double high, low;
  int scale;
} Wide;

// The upper half of the bits: two such halves multiply exactly.
static double upper_half(double value) {
  double spread = value * (0x1p27 + 1);
  return spread - (spread - value);
}

static Wide multiply(Wide left, Wide right) {
  double a = upper_half(left.high), b = left.high - a, c = upper_half(right.high), d = right.high - c;
  double product = left.high * right.high;
  double rest = a * c - product + a * d + b * c + b * d + (left.high * right.low + left.low * right.high);
  double sum = product + rest;
  int shift = 0;
  double high = frexp(sum, &shift);
  return (Wide){high, ldexp(rest - (sum - product), -shift), left.scale + right.scale + shift};
}

static Wide reciprocal(Wide value) {
  double guess = 1 / value.high;
  Wide nearly_one = multiply((Wide){value.high, value.low}, (Wide){guess});
  double excess = ldexp(nearly_one.high, nearly_one.scale) - 1 + ldexp(nearly_one.low, nearly_one.scale);
  return (Wide){guess, -guess * excess, -value.scale};
}

// The root of `high`, and one step of Newton's method for the rest.
static Wide square_root(Wide value) {
  if (value.scale % 2) value = (Wide){2 * value.high, 2 * value.low, value.scale - 1};
  double guess = sqrt(value.high);
  Wide square = multiply((Wide){guess}, (Wide){guess});
  double shortfall = value.high - ldexp(square.high, square.scale) + (value.low - ldexp(square.low, square.scale));
  return (Wide){guess, shortfall / (2 * guess), value.scale / 2};
}

// Each bit of the exponent contributes a factor: a repeated square before the point, and a repeated root after it.
static Wide wide_power(double base, double exponent) {
  Wide square = {0}, result = {1};
  square.high = frexp(base, &square.scale);
  Wide root = square;
  double whole = floor(exponent), fraction = exponent - whole;
  for (int bits = (int)whole; bits; bits >>= 1) {
    if (bits & 1) result = multiply(result, square);
    if (bits > 1) square = multiply(square, square);
  }
  while (fraction > 0) {
    charge(1);
    root = square_root(root);
    fraction *= 2;
    if (fraction >= 1) result = multiply(result, root);
    fraction -= floor(fraction);
  }
  return result;
}

double rounded_power(double base, double exponent) {
  double rough = pow(base, exponent);
  if (!isnormal(rough) || !isfinite(base) || !(fabs(exponent) < LARGEST_EXPONENT)) return rough;
  if (exponent == 0.5) return sqrt(base);
  Wide power = wide_power(base, fabs(exponent));
  if (exponent < 0) power = reciprocal(power);
  return ldexp(power.high + power.low, power.scale);
}

Object *float_power(Vm *vm, double base, double exponent) {
  bool are_finite = isfinite(base) && isfinite(exponent);
  if (are_finite && base == 0 && exponent < 0) return raise_error(vm, ZERO_DIVISION_ERROR, MSG_ZERO_POWER);
  if (are_finite && base < 0 && exponent != floor(exponent))
    return refuse(vm, "a fractional power of a negative number");
  double result = rounded_power(base, exponent);
  return are_finite && isinf(result) ? raise_unworded(vm, OVERFLOW_ERROR) : float_new(vm, result);
}
