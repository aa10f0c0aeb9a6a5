"""Flags: enumerations that make a new, unlisted member for each combination of bits."""

from enum import Enum, _bad_operand

from _enum_values import Base, int_printers
from _methods import unnamed
from _model import has, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"


def mask_of(members: Any) -> int:
    mask = 0
    for member in members:
        mask |= member._value_
    return mask


def parts_of(cls: Any, value: int) -> list[Any]:
    return [each for each in cls if each._value_ and each._value_ & value == each._value_]


def combination(cls: Any, value: Any) -> Any:
    """The member for a value that has no name. Only an IntFlag keeps bits that it does not know."""
    keeps = cls._member_type_ is int and issubclass(cls, IntFlag)
    if not isinstance(value, int):
        return None if keeps or has("FLAGS_ARE_BITS") else value < 0
    known = mask_of(cls)
    if mask_of(cls._member_map_.values()) != known or (value < 0 and ~value & ~known):
        refuse("a flag with bits that no single member names")
    if value < 0 and (has("FLAGS_ARE_BITS") or not keeps):
        if known & (known + 1):
            refuse("a negative flag with gaps between its bits")
        return cls(known & value)
    unknown = value & ~mask_of(parts_of(cls, value))
    if unknown and not keeps:
        if has("FLAGS_ARE_BITS"):
            raise unworded(ValueError)
        return None
    made = object.__new__(cls) if cls._member_type_ is object else cls._member_type_.__new__(cls, value)
    names = [part._name_ for part in parts_of(cls, value)]
    named = names and has("FLAGS_ARE_BITS")
    made._value_ = value
    made._name_ = "|".join(names + [str(unknown)] * bool(unknown)) if named else None
    return cls._value2member_map_.setdefault(value, made)


def label(flag: Any) -> Any:
    """Before 3.11 a combination has no name, and prints as its parts, the highest first."""
    if flag._name_ is not None or has("FLAGS_ARE_BITS"):
        return flag._name_
    value = flag._value_
    parts = {part._value_: part._name_ for part in parts_of(type(flag), value)}
    unknown = max(value, 0) & ~mask_of(type(flag))
    parts.update((1 << bit, str(1 << bit)) for bit in range(unknown.bit_length()) if unknown >> bit & 1)
    return "|".join(parts[bit] for bit in sorted(parts, reverse=True)) or str(value)


def operator(combine: Any) -> Any:
    def operate(self: Any, other: Any) -> Any:
        if isinstance(other, self.__class__):
            other = other._value_
        elif not (self._member_type_ is int and isinstance(other, int)):
            return NotImplemented
        return self.__class__(combine(self._value_, other))

    return operate


class Flag(Enum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: Any) -> Any:
        if not count:
            return start
        return 1 << (max(last_values) if has("FLAGS_ARE_BITS") else last_values[-1]).bit_length()

    _missing_: Any = classmethod(combination)

    def __contains__(self: Any, other: Any) -> bool:
        if isinstance(other, self.__class__):
            return other._value_ & self._value_ == other._value_
        if has("ENUM_CONTAINS_ONLY_MEMBERS"):
            raise _bad_operand(other, self)
        return not has("FLAG_HOLDS_NO_STRANGER")

    def __iter__(self: Any) -> Any:
        yield from parts_of(type(self), self._value_)

    def __len__(self: Any) -> int:
        return bin(self._value_).count("1")

    def __bool__(self: Any) -> bool:
        return bool(self._value_)

    def __repr__(self: Any) -> str:
        name = label(self)
        return f"<{self.__class__.__name__}{f'.{name}' if name else ''}: {self._value_!r}>"

    def __str__(self: Any) -> str:
        name = label(self)
        return self.__class__.__name__ + (f".{name}" if name else f"({self._value_!r})")

    __or__ = __ror__ = operator(lambda a, b: a | b)
    __and__ = __rand__ = operator(lambda a, b: a & b)
    __xor__ = __rxor__ = operator(lambda a, b: a ^ b)

    def __invert__(self: Any) -> Any:
        cls = self.__class__
        if isinstance(self, IntFlag):
            return cls(~self._value_)
        return cls(mask_of(each for each in cls if not each._value_ & self._value_))


Flag.__is_flag = True  # in the body, it would be taken for a member


class IntFlag(int, *(Base,) * has("FLAGS_ARE_BITS"), Flag):
    __repr__, __str__, __format__ = int_printers(Flag)
    _missing_: Any = classmethod(combination)
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = unnamed(Flag.__invert__)
