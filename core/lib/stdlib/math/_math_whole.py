"""The functions of math that work on whole numbers."""

from _model import as_index, c_math, has, has_type, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def gcd(*integers: object) -> int:
    if len(integers) != 2 and not has("GCD_TAKES_MANY"):
        raise unworded(TypeError)
    common = 0
    for number in map(as_index, integers):
        while number:
            common, number = number, common % number
    return abs(common)


def lcm(*integers: object) -> int:
    multiple = 1
    for number in map(as_index, integers):
        multiple = multiple // gcd(multiple, number) * abs(number) if multiple and number else 0
    return multiple


def isqrt(n: object, /) -> int:
    number = as_index(n)
    if number < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    # Past 53 bits the float is rounded, so its root may be one too large.
    root = int(c_math("sqrt", float(number)))
    return root - 1 if root and root > number // root else root


def factorial(n: object, /) -> int:
    if not has_type(n, int):
        refuse("math.factorial() of anything but an int")
    if as_index(n) < 0:
        raise ValueError("factorial() not defined for negative values")
    return perm(n, n)


def counts(n: object, k: object) -> tuple[int, int]:
    total, chosen = as_index(n), as_index(k)
    for name, number in ("n", total), ("k", chosen):
        if number < 0:
            raise ValueError(f"{name} must be a non-negative integer")
    return total, chosen


def perm(n: object, k: object = None, /) -> int:
    if k is None:
        return factorial(n)
    total, chosen = counts(n, k)
    if chosen > total:
        return 0
    ways = 1
    for taken in range(chosen):
        ways *= total - taken
    return ways


def comb(n: object, k: object, /) -> int:
    total, chosen = counts(n, k)
    if chosen > total:
        return 0
    ways = 1
    for taken in range(1, min(chosen, total - chosen) + 1):
        # Dividing first keeps every step as small as the result.
        common = gcd(ways, taken)
        ways = ways // common * ((total - taken + 1) // (taken // common))
    return ways
