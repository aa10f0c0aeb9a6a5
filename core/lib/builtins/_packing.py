"""Numbers as the bytes of a C array on a 64-bit Linux machine, for array and memoryview."""

from __future__ import annotations

from _model import float_from_bytes, float_to_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIZES = {"b": 1, "B": 1, "h": 2, "H": 2, "i": 4, "I": 4, "l": 8, "L": 8, "q": 8, "Q": 8, "f": 4, "d": 8}
FLOAT_CODES = ("f", "d")


def fits(code: str, number: int) -> bool:
    bits = 8 * SIZES[code]
    if code.isupper():
        return number >= 0 and number.bit_length() <= bits
    return (~number if number < 0 else number).bit_length() < bits


def pack(code: str, numbers: Any) -> bytes:
    size = SIZES[code]
    if code in FLOAT_CODES:
        return b"".join([float_to_bytes(number, size) for number in numbers])
    return bytes([number >> 8 * place & 255 for number in numbers for place in range(size)])


def unpack(code: str, data: bytes) -> list[Any]:
    size = SIZES[code]
    items = [data[start : start + size] for start in range(0, len(data), size)]
    if code in FLOAT_CODES:
        return [float_from_bytes(item) for item in items]
    return [int.from_bytes(item, "little", signed=code.islower()) for item in items]
