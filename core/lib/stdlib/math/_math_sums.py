"""The sums, products and lengths of math, which keep what each step would round away."""

from _model import as_float, c_math, has, multiply_add, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

INFINITY = float("inf")


def exact_sum(a: float, b: float) -> tuple[float, float]:
    """The rounded sum, and what the rounding lost."""
    large, small = (a, b) if abs(a) >= abs(b) else (b, a)
    total = large + small
    return total, small - (total - large)


def exact_product(a: float, b: float) -> tuple[float, float]:
    return a * b, multiply_add(a, b, -(a * b))


def rounded_total(parts: list[float]) -> float:
    """The sum of floats that share no bits, given from the smallest to the largest."""
    total = lost = 0.0
    while parts and not lost:
        total, lost = exact_sum(total, parts.pop())
    # What looked like a tie is none if the smaller parts lean the same way.
    if parts and (lost > 0) == (parts[-1] > 0) and (total + 2 * lost) - total == 2 * lost:
        return total + 2 * lost
    return total


def fsum(seq: Any, /) -> float:
    parts: list[float] = []
    for item in seq:
        carry, smaller = as_float(item), []
        for part in parts:
            carry, lost = exact_sum(carry, part)
            if lost:
                smaller.append(lost)
        if not abs(carry) < INFINITY:
            refuse("math.fsum() that meets an infinity or a NaN")
        parts = [*smaller, carry] if carry else smaller
    return rounded_total(parts)


def prod(iterable: Any, /, *, start: Any = 1) -> Any:
    for factor in iterable:
        start = start * factor
    return start


def sumprod(p: Any, q: Any, /) -> Any:
    left, right = list(p), list(q)
    if len(left) != len(right):
        raise ValueError("Inputs are not the same length")
    pairs = list(zip(left, right))
    kinds = {type(number) for number in left + right}
    if float not in kinds:
        return sum([a * b for a, b in pairs])
    if kinds - {int, float} or any(type(a) is type(b) is int for a, b in pairs):
        refuse("math.sumprod() of this mixture of numbers")
    return fsum([part for a, b in pairs for part in exact_product(float(a), float(b))])


def length_by_largest(sizes: list[float], largest: float) -> float:
    """As 3.8 and 3.9 round it."""
    total, lost = 1.0, 0.0
    for size in sizes:
        total, error = exact_sum(total, (size / largest) * (size / largest))
        lost += error
    return largest * c_math("sqrt", total - 1 + lost)


def length(coordinates: list[float]) -> float:
    sizes = [abs(each) for each in coordinates]
    if INFINITY in sizes:
        return INFINITY
    if not any(sizes) or any(size != size for size in sizes):
        return sum(sizes, 0.0)
    largest = max(sizes)
    if has("HYPOT_SCALES_BY_LARGEST"):
        return length_by_largest(sizes, largest)
    # A power of two scales without rounding. One step of Newton's method then gets the last digit right.
    scale = c_math("logb", largest)
    sizes = [c_math("ldexp", size, -scale) for size in sizes]
    squares = [part for size in sizes for part in exact_product(size, size)]
    root = c_math("sqrt", fsum(squares))
    root += fsum([*squares, *exact_product(root, -root)]) / (2 * root)
    result = c_math("ldexp", root, scale)
    return result if result < INFINITY else refuse("a length too large for a float")


def hypot(*coordinates: object) -> float:
    if len(coordinates) != 2 and not has("HYPOT_TAKES_MANY"):
        raise unworded(TypeError)
    return length([as_float(each) for each in coordinates])


def dist(p: Any, q: Any, /) -> float:
    start, end = tuple(p), tuple(q)
    if len(start) != len(end):
        raise ValueError("both points must have the same number of dimensions")
    return length([as_float(a) - as_float(b) for a, b in zip(start, end)])
