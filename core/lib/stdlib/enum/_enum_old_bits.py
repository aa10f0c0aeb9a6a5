"""Before 3.11, the combinations of a flag. They have no names, and only an IntFlag takes bits that no member has."""

from enum import _invalid

from _model import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"


def bits_of(value: int) -> list[int]:
    return [1 << place for place in range(max(value, 0).bit_length()) if value >> place & 1]


def split(cls: Any, value: int) -> tuple[list[Any], int]:
    """The members that the value holds, the highest first, and the bits that none of them covers."""
    parts = [each for each in cls if each._value_ and each._value_ & value == each._value_]
    rest = value
    for part in parts:
        rest &= ~part._value_
    # A single bit that has been asked for before is a member too, though it has no name.
    for bit in bits_of(rest if has("FLAG_PARTS_DO_NOT_OVERLAP") else value):
        known = cls._value2member_map_.get(bit)
        if known is not None and known._name_ is None:
            parts.append(known)
            rest &= ~bit
    return sorted(parts, key=lambda part: part._value_, reverse=True), rest


def nameless(cls: Any, value: int) -> Any:
    made = int.__new__(cls, value) if cls.__keeps_any_bit else object.__new__(cls)
    made._name_, made._value_ = None, value
    return cls._value2member_map_.setdefault(value, made)


def combination(cls: Any, value: Any) -> Any:
    """The member for a value that has no name."""
    if cls.__keeps_any_bit:
        if not isinstance(value, int):
            raise _invalid(cls, value)
        for bit in bits_of(split(cls, value)[1]):
            nameless(cls, bit)
    elif value < 0:
        return ~combination(cls, ~value)
    elif split(cls, value)[1]:
        raise _invalid(cls, value)
    return nameless(cls, value)


def inverse(flag: Any) -> Any:
    cls = flag.__class__
    if cls.__keeps_any_bit:
        return cls(~flag._value_)
    others = 0
    for each in cls:
        if not each._value_ & flag._value_:
            others |= each._value_
    return cls(others)


def text_of(flag: Any) -> Any:
    if flag._name_ is not None:
        return flag._name_
    parts = split(flag.__class__, flag._value_)[0] or [flag]
    return "|".join([str(part._name_ or part._value_) for part in parts])
