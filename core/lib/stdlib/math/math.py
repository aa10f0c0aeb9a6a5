"""math: the functions of floats, which are the C library's with Python's errors. Sums and whole numbers are apart."""

from __future__ import annotations

from _math_sums import dist, fsum, hypot, prod, sumprod
from _math_whole import comb, factorial, gcd, isqrt, lcm, perm
from _model import (
    as_float,
    bound_special,
    c_math,
    has,
    has_type,
    message,
    multiply_add,
    refuse,
    type_name,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

pi = 3.141592653589793
e = 2.718281828459045
tau = 2 * pi
inf = float("inf")
nan = float("nan")
SMALLEST_NORMAL = 2.2250738585072014e-308


def _rounded(x: Any, hook_name: str) -> Any:
    hook = bound_special(x, hook_name)
    if hook is not None:
        return hook()
    if hook_name == "__trunc__":
        raise TypeError(f"type {type_name(type(x))} doesn't define __trunc__ method")
    value = as_float(x)
    whole = int(value)
    if hook_name == "__floor__":
        return whole - 1 if whole > value else whole
    return whole + 1 if whole < value else whole


def floor(x: object, /) -> Any:
    return _rounded(x, "__floor__")


def ceil(x: object, /) -> Any:
    return _rounded(x, "__ceil__")


def trunc(x: object, /) -> Any:
    return _rounded(x, "__trunc__")


def fabs(x: object, /) -> float:
    return abs(as_float(x))


def isnan(x: object, /) -> bool:
    value = as_float(x)
    return value != value


def isinf(x: object, /) -> bool:
    return fabs(x) == inf


def isfinite(x: object, /) -> bool:
    return fabs(x) < inf


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b, rel_tol, abs_tol = map(as_float, (a, b, rel_tol, abs_tol))
    if rel_tol < 0 or abs_tol < 0:
        raise ValueError("tolerances must be non-negative")
    return a == b or (isfinite(a) and isfinite(b) and abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol))


def isnormal(x: object, /) -> bool:
    return SMALLEST_NORMAL <= fabs(x) < inf


def issubnormal(x: object, /) -> bool:
    return 0 < fabs(x) < SMALLEST_NORMAL


def signbit(x: object, /) -> bool:
    return copysign(1, x) < 0


def radians(x: object, /) -> float:
    return as_float(x) * (pi / 180)


def degrees(x: object, /) -> float:
    return as_float(x) * (180 / pi)


def _checked(result: float, arguments: Any, wanted: str | None = None, may_overflow: bool = False) -> float:
    """A NaN from numbers, or an infinity from finite ones, is an error. `wanted` describes the valid arguments."""
    is_invalid = isnan(result) and not any(map(isnan, arguments))
    is_too_large = isinf(result) and all(map(isfinite, arguments))
    if is_too_large and may_overflow:
        raise OverflowError("math range error")
    if is_invalid or is_too_large:
        raise ValueError(message("MATH_DOMAIN", wanted.format(*arguments)) if wanted else "math domain error")
    return result


def _of_one(name: str, wanted: str | None = None, may_overflow: bool = False) -> Any:
    def function(x: object, /) -> float:
        value = as_float(x)
        return _checked(c_math(name, value), [value], wanted, may_overflow)

    return function


def _of_two(name: str) -> Any:
    def function(x: object, y: object, /) -> float:
        values = as_float(x), as_float(y)
        return _checked(c_math(name, *values), values)

    return function


sqrt = _of_one("sqrt", "a nonnegative input, got {}")
sin = _of_one("sin", "a finite input, got {}")
cos = _of_one("cos", "a finite input, got {}")
tan = _of_one("tan", "a finite input, got {}")
asin = _of_one("asin", "a number in range from -1 up to 1, got {}")
acos = _of_one("acos", "a number in range from -1 up to 1, got {}")
acosh = _of_one("acosh", "argument value not less than 1, got {}")
atanh = _of_one("atanh", "a number between -1 and 1, got {}")
log1p = _of_one("log1p", "argument value > -1, got {}")
atan, asinh, tanh, cbrt = map(_of_one, ("atan", "asinh", "tanh", "cbrt"))
exp, expm1, sinh, cosh = [_of_one(name, may_overflow=True) for name in ("exp", "expm1", "sinh", "cosh")]
atan2, copysign, fmod, remainder = map(_of_two, ("atan2", "copysign", "fmod", "remainder"))
if not has("MATH_HAS_OWN_ERF"):
    erf, erfc = map(_of_one, ("erf", "erfc"))


def _logarithm(name: str, x: object) -> float:
    value = as_float(x)
    wanted = "a positive input" if has_type(x, int) else "a positive input, got {}"
    return _checked(c_math(name, value), [value], wanted)


def log(x: object, /, *base: object) -> float:
    if len(base) > 1:
        raise unworded(TypeError)
    return _logarithm("log", x) / _logarithm("log", base[0]) if base else _logarithm("log", x)


def log2(x: object, /) -> float:
    return _logarithm("log2", x)


def log10(x: object, /) -> float:
    return _logarithm("log10", x)


def pow(x: object, y: object, /) -> float:
    base, exponent = as_float(x), as_float(y)
    if base == 0 and exponent == -inf:
        refuse("math.pow(0, -inf)")
    result = _checked(c_math("pow", base, exponent), [base, exponent], may_overflow=base != 0)
    # For a whole exponent `**` rounds better than the C library that we are built with.
    return base**exponent if isnormal(result) and exponent.is_integer() else result


def exp2(x: object, /) -> float:
    return pow(2, x)


def gamma(x: object, /) -> float:
    value = as_float(x)
    if not (value.is_integer() and 0 < value <= 21):
        refuse("math.gamma() of anything but a small whole number")  # CPython's last digits are its own.
    return float(factorial(int(value) - 1))


def fma(x: object, y: object, z: object, /) -> float:
    values = as_float(x), as_float(y), as_float(z)
    try:
        return _checked(multiply_add(*values), values, may_overflow=True)
    except OverflowError:
        fault: Exception = OverflowError("overflow in fma")
    except ValueError:
        fault = ValueError("invalid operation in fma")
    raise fault


def _numbers_among(x: object, y: object) -> list[float]:
    return [value for value in (as_float(x), as_float(y)) if not isnan(value)] or [nan]


def fmax(x: object, y: object, /) -> float:
    return max(_numbers_among(x, y))


def fmin(x: object, y: object, /) -> float:
    return min(_numbers_among(x, y))


def ldexp(x: object, i: Any, /) -> float:
    value = as_float(x)
    if not has_type(i, int):
        raise TypeError("Expected an int as second argument to ldexp.")
    beyond_any_float = 10000
    exponent = max(-beyond_any_float, min(i, beyond_any_float))
    return _checked(c_math("ldexp", value, float(exponent)), [value], may_overflow=True)


def frexp(x: object, /) -> tuple[float, int]:
    value = as_float(x)
    exponent = int(c_math("logb", value)) + 1 if value and isfinite(value) else 0
    return ldexp(value, -exponent), exponent


def modf(x: object, /) -> tuple[float, float]:
    value = as_float(x)
    whole = c_math("trunc", value)
    return copysign(0 if isinf(value) else value - whole, value), whole


def nextafter(x: object, y: object, /, **steps: object) -> float:
    if steps:
        refuse("math.nextafter() with steps")
    return c_math("nextafter", as_float(x), as_float(y))


def ulp(x: object, /) -> float:
    size = fabs(x)
    above = nextafter(size, inf)
    if isinf(above):
        return size if isinf(size) else size - nextafter(size, 0)
    return above - size
