"""The rarer methods of int. Its arithmetic is in core/builtins/numbers/int.c."""

from __future__ import annotations

from _methods import MISSING
from _model import as_size, has, has_type, message, native, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_plain: Any = int.__int__


def _defaulted(value: Any, default: Any) -> Any:
    if value is not MISSING:
        return value
    if not has("INT_BYTES_DEFAULTS"):
        raise unworded(TypeError)
    return default


def _step(byteorder: object) -> int:
    """The step of a slice that turns big-endian bytes into this order, and back."""
    order = _defaulted(byteorder, "big")
    if not has_type(order, str):
        raise unworded(TypeError)
    order = str.__str__(order)
    if order not in ("big", "little"):
        raise ValueError("byteorder must be either 'little' or 'big'")
    return 1 if order == "big" else -1


def _inverse(number: int, modulus: int) -> int:
    from math import gcd

    from _modular import modular_inverse

    if gcd(number, modulus) != 1 or not has("MODULAR_INVERSE"):
        raise ValueError(message("MODULAR_INVERSE"))
    return modular_inverse(number, modulus)


def modular_power(operands: tuple[int, int], modulus: int) -> int:
    base, exponent, modulus = map(_plain, (*operands, modulus))
    if modulus == 0:
        raise ValueError("pow() 3rd argument cannot be 0") if exponent >= 0 else unworded(ValueError)
    base = _inverse(base % abs(modulus), abs(modulus)) if exponent < 0 else base % modulus
    result = 1
    for bit in bin(abs(exponent))[2:]:
        result = result * result % modulus * (base if bit == "1" else 1) % modulus
    return result


def round_to_tens(number: Any, places: int) -> Any:
    """round() of an int or a float to a negative number of places. Halves go to the even side."""
    if type(number) is float and abs(number) > 2**53:
        refuse("rounding a float this large")
    scale = 10**-places
    times, rest = divmod(abs(number), scale)
    times += rest > scale // 2 or (rest == scale // 2 and times % 2)
    return times * scale * (-1 if repr(number)[0] == "-" else 1)


class Int(metaclass=native, name="int"):
    real = numerator = property(_plain)
    imag = property(lambda self: 0)
    denominator = property(lambda self: 1)

    def conjugate(self) -> Any:
        return _plain(self)

    def __getnewargs__(self) -> tuple[int]:
        return (_plain(self),)

    def as_integer_ratio(self) -> tuple[int, int]:
        return _plain(self), 1

    def is_integer(self) -> bool:
        return True

    def bit_length(self) -> int:
        return len(bin(_plain(self)).lstrip("-0b"))

    def __sizeof__(self) -> int:
        digits = (Int.bit_length(self) + 29) // 30
        return int.__basicsize__ + 4 * max(digits, has("ZERO_HAS_A_DIGIT"))

    def bit_count(self) -> int:
        return bin(_plain(self)).count("1")

    def to_bytes(self, /, length: Any = MISSING, byteorder: str = MISSING, *, signed: bool = False) -> bytes:
        number, size, step = _plain(self), as_size(_defaulted(length, 1)), _step(byteorder)
        if size < 0:
            raise ValueError("length argument must be non-negative")
        if number < 0 and not signed:
            raise OverflowError("can't convert negative int to unsigned")
        if (~number if number < 0 else number).bit_length() + bool(signed and number) > 8 * size:
            raise OverflowError("int too big to convert")
        return bytes([number >> 8 * place & 255 for place in range(size - 1, -1, -1)][::step])

    @classmethod
    def from_bytes(cls: Any, /, bytes: Any, byteorder: str = MISSING, *, signed: bool = False) -> Any:
        step = _step(byteorder)
        if has_type(bytes, int, str):
            raise unworded(TypeError)
        data = type(b"")(bytes)[::step]
        number = -1 if signed and data and data[0] > 127 else 0
        for byte in data:
            number = number * 256 + byte
        return cls(number)
