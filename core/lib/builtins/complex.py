"""complex, kept as two floats. Arithmetic on infinite or undefined parts, where versions disagree, is refused."""

from __future__ import annotations

from _methods import MISSING, both_ways, comparisons
from _model import (
    allocate,
    as_float,
    bound_special,
    has,
    has_type,
    lookup,
    message,
    native,
    refuse,
    type_name,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # The imaginary part of a real operand is None from 3.14 on: it takes no part, which keeps the sign of a zero.
    Parts = tuple[float, Any]

_IMAGINARY_HASH_FACTOR = 1000003


def _make(real: float, imag: float, cls: Any = complex) -> Any:
    self = allocate(cls)
    self.__real, self.__imag = real, imag
    return self


def _parts(value: Any) -> Any:
    if has_type(value, complex):
        return value.__real, value.__imag
    if has_type(value, int, float):
        real = as_float(value) if has_type(value, float) else int.__float__(value)
        return real, None if has("COMPLEX_MIXED_ARITHMETIC") else 0.0
    return None


def _parse(text: str) -> Parts:
    body = text.strip()
    if body.startswith("(") and body.endswith(")"):
        body = body[1:-1].strip()
    if "_" in body:
        refuse("complex() of text with underscores")
    real, imag = body, "0"
    if body.endswith(("j", "J")):
        cut = max([0] + [i for i in range(1, len(body)) if body[i] in "+-" and body[i - 1] not in "eE"])
        real, imag = body[:cut] or "0", body[cut:-1]
    try:
        if len(body.split()) == 1:
            return float(real), float(imag + "1" if imag in ("", "+", "-") else imag)
    except ValueError:
        pass
    raise ValueError("complex() arg is a malformed string")


def _real_argument(value: Any, is_alone: bool) -> float:
    if has_type(value, complex):
        refuse("complex() of two arguments, one of them complex")
    hooks = ("__float__", "__index__") if has("INDEX_MAKES_NUMBERS") else ("__float__",)
    if any(lookup(type(value), hook) for hook in hooks):
        is_read = has_type(value, float) and is_alone and not has("COMPLEX_ASKS_FLOAT_SUBCLASS")
        return as_float(value) if is_read else float(value)
    raise TypeError(message("COMPLEX_ARGUMENT", type_name(type(value)))) if is_alone else unworded(TypeError)


def _convert(value: Any) -> Any:
    if has_type(value, str):
        return _parse(value)
    hook = bound_special(value, "__complex__")
    if hook is not None:
        value = hook()
        if not has_type(value, complex):
            raise unworded(TypeError)
    return _parts(value) if has_type(value, complex) else (_real_argument(value, True), 0.0)


def _add(left: Parts, right: Parts) -> Parts:
    (a, b), (c, d) = left, right
    return a + c, d if b is None else b if d is None else b + d


def _subtract(left: Parts, right: Parts) -> Parts:
    return _add(left, (-right[0], None if right[1] is None else -right[1]))


def _multiply(left: Parts, right: Parts) -> Parts:
    (a, b), (c, d) = left, right
    return (a * c, a * d) if b is None else (a * c, b * c) if d is None else (a * c - b * d, a * d + b * c)


def _divide(left: Parts, right: Parts) -> Parts:
    (a, b), (c, d) = left, right
    if not c and not d:
        raise ZeroDivisionError(message("COMPLEX_DIVISION"))
    if d is None:
        return a / c, b / c
    # Scaling by the larger part of the divisor keeps the products in range.
    if abs(c) >= abs(d):
        ratio = d / c
        scale = c + d * ratio
        real, imag = (a, -a * ratio) if b is None else (a + b * ratio, b - a * ratio)
    else:
        ratio = c / d
        scale = c * ratio + d
        real, imag = (a * ratio, -a) if b is None else (a * ratio + b, b * ratio - a)
    return real / scale, imag / scale


def _power(base: Parts, exponent: Parts) -> Parts:
    count = exponent[0]
    if exponent[1] or base[1] is None or count % 1 or not 0 <= count <= 100:
        refuse("a complex power other than a small whole number")
    result: Parts = (1.0, 0.0)
    for bit in bin(int(count))[:1:-1]:
        if bit == "1":
            result = _multiply(result, base)
        base = _multiply(base, base)
    return result


def _operators(compute: Callable[[Parts, Parts], Parts]) -> tuple[Any, Any]:
    def forward(left: object, right: object, /) -> Any:
        first, second = _parts(left), _parts(right)
        if first is None or second is None:
            return NotImplemented
        real, imag = compute(first, second)
        if real - real or imag - imag:
            refuse("complex arithmetic with infinite or undefined parts")
        return _make(real, imag)

    return both_ways(forward)


def _with_modulus(power: Any) -> Any:
    def method(self: Any, other: Any, modulus: Any = None, /) -> Any:
        return power(self, other) if modulus is None else refuse("a complex power with a modulus")

    return method


def _unsupported(wording: str) -> Any:
    def method(self: object, other: object = 0, /) -> Any:
        if _parts(other) is None:
            refuse("floor division of a complex number")
        raise TypeError(f"can't {wording}")

    return method


def _digits(part: float) -> str:
    text = repr(part)
    return text[:-2] if text.endswith(".0") else text


def _keys(self: Any, other: Any, is_equality: bool) -> Any:
    if not (is_equality and _parts(other)):
        return None
    real, imag = _parts(other) if has_type(other, complex) else (other, 0)
    return self.__real.__eq__(real) and self.__imag == imag, True


class Complex(metaclass=native, name="complex"):
    __real: float
    __imag: float

    def __new__(cls, real: Any = 0, imag: Any = MISSING) -> Any:
        if imag is not MISSING:
            return _make(_real_argument(real, False), _real_argument(imag, False), cls)
        if type(real) is cls is Complex:
            return real
        real, imag = _convert(real)
        return _make(real, imag, cls)

    __add__, __radd__ = _operators(_add)
    __sub__, __rsub__ = _operators(_subtract)
    __mul__, __rmul__ = _operators(_multiply)
    __truediv__, __rtruediv__ = _operators(_divide)
    __pow__, __rpow__ = map(_with_modulus, _operators(_power))
    # Before 3.10 these exist only to fail.
    __int__, __float__ = _unsupported("convert complex to int"), _unsupported("convert complex to float")
    __floordiv__ = __rfloordiv__ = _unsupported("take floor of complex number.")
    __mod__ = __rmod__ = _unsupported("mod complex numbers.")
    __divmod__ = __rdivmod__ = _unsupported("take floor or mod of complex number.")

    def __repr__(self) -> str:
        real, imag = _digits(self.__real), _digits(self.__imag)
        return imag + "j" if real == "0" else f"({real}{'' if imag[0] == '-' else '+'}{imag}j)"

    __str__ = __repr__

    def __format__(self, spec: str, /) -> str:
        if spec != "":
            refuse("a format specification for a complex number")
        return str(self)

    def __hash__(self) -> int:
        # The sum wraps at 64 bits, so it is made in halves that cannot overflow.
        real, imag = hash(self.__real), hash(self.__imag)
        low = (real & 0xFFFFFFFF) + _IMAGINARY_HASH_FACTOR * (imag & 0xFFFFFFFF)
        high = (real >> 32) + _IMAGINARY_HASH_FACTOR * (imag >> 32) + (low >> 32)
        total = ((high + 2**31) % 2**32 - 2**31) * 2**32 + (low & 0xFFFFFFFF)
        return -2 if total == -1 else total

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(_keys)

    def __bool__(self) -> bool:
        return bool(self.__real or self.__imag)

    def __neg__(self) -> Any:
        return _make(-self.__real, -self.__imag)

    def __pos__(self) -> Any:
        return self if type(self) is Complex else _make(self.__real, self.__imag)

    __complex__ = __pos__

    def __abs__(self) -> float:
        from math import hypot

        return hypot(self.__real, self.__imag)

    def conjugate(self) -> Any:
        return _make(self.__real, -self.__imag)

    def __getnewargs__(self) -> Parts:
        return self.__real, self.__imag
