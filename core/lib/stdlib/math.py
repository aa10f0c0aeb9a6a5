"""The part of math that needs only exact arithmetic and square roots."""

from __future__ import annotations

from _model import as_float, as_index, bound_special, has_type, message, refuse, square_root, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

pi = 3.141592653589793
e = 2.718281828459045
tau = 2 * pi
inf = float("inf")
nan = float("nan")


def _rounded(x: Any, hook_name: str) -> Any:
    hook = bound_special(x, hook_name)
    if hook is not None:
        return hook()
    if hook_name == "__trunc__":
        raise TypeError(f"type {type_name(type(x))} doesn't define __trunc__ method")
    value = as_float(x)
    whole = int(value)
    return whole - (whole > value) if hook_name == "__floor__" else whole + (whole < value)


def _whole(number: Any) -> int:
    if not has_type(number, int):
        refuse("this function of math with anything but ints")
    return as_index(number)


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


def sqrt(x: object, /) -> float:
    value = as_float(x)
    if value < 0:
        raise ValueError(message("SQUARE_ROOT_DOMAIN", repr(value)))
    return square_root(value)


def hypot(*coordinates: object) -> float:
    # Versions round differently, but agree where the sum of the squares is exact.
    values = [as_float(value) for value in coordinates]
    if len(values) != 2 or any(value * 16 % 1 or abs(value) > 1e6 for value in values):
        refuse("the length of anything but two short coordinates")
    return square_root(values[0] * values[0] + values[1] * values[1])


def pow(x: object, y: object, /) -> Any:
    try:
        return as_float(x) ** as_float(y)
    except ArithmeticError:
        refuse("math.pow() out of its range")


def radians(x: object, /) -> float:
    return as_float(x) * (pi / 180)


def degrees(x: object, /) -> float:
    return as_float(x) * (180 / pi)


def gcd(*integers: object) -> int:
    if len(integers) != 2:
        refuse("math.gcd() of anything but two numbers")
    a, b = map(_whole, integers)
    while b:
        a, b = b, a % b
    return abs(a)


def factorial(n: object, /) -> int:
    if _whole(n) < 0:
        raise ValueError("factorial() not defined for negative values")
    return prod(range(2, _whole(n) + 1))  # type: ignore[no-any-return]


def prod(iterable: Any, /, *, start: Any = 1) -> Any:
    for factor in iterable:
        start = start * factor
    return start
