"""Enumerations whose members are also ints or strings. From 3.11 they print as their values."""

from enum import Enum

from _methods import named
from _model import has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"

IntParent: Any = Enum
if has("REPR_ENUM"):

    class ReprEnum(Enum):
        pass

    class StrEnum(str, ReprEnum):
        def __new__(cls, *values: Any) -> Any:
            if len(values) != 1:
                refuse("a StrEnum member with several values")
            if not isinstance(values[0], str):
                raise TypeError(f"{values[0]!r} is not a string")
            made = str.__new__(cls, *values)
            made._value_ = str(*values)
            return made

        _generate_next_value_ = named(
            lambda name, start, count, last_values: name.lower(), "StrEnum._generate_next_value_"
        )

        __repr__ = Enum.__repr__
        __str__ = str.__str__
        __format__: Any = str.__format__

    IntParent = ReprEnum


def int_printers(parent: Any) -> Any:
    if has("REPR_ENUM"):
        return parent.__repr__, int.__repr__, int.__format__
    return parent.__repr__, parent.__str__, parent.__format__


class IntEnum(int, IntParent):
    __repr__, __str__, __format__ = int_printers(Enum)
