"""The rarer methods of float. Its arithmetic is in core/builtins/numbers/float.c."""

from __future__ import annotations

from _model import as_float, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_plain: Any = float.__float__


class Float(metaclass=native, name="float"):
    real = property(_plain)
    imag = property(lambda self: 0.0)

    def conjugate(self) -> float:
        return _plain(self)

    def __getnewargs__(self) -> tuple[float]:
        return (as_float(self),)

    def is_integer(self) -> bool:
        return as_float(self) % 1 == 0

    def as_integer_ratio(self) -> tuple[int, int]:
        value, denominator = as_float(self), 1
        if value != value:
            raise ValueError("cannot convert NaN to integer ratio")
        if value - value != 0:
            raise OverflowError("cannot convert Infinity to integer ratio")
        while value % 1:
            value, denominator = value * 2, denominator * 2
        return int(value), denominator

    @classmethod
    def from_number(cls: Any, number: object, /) -> Any:
        return cls(as_float(number))
