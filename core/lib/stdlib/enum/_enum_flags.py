"""Flags: enumerations that make a new, unlisted member for each combination of bits."""

from enum import Enum, _bad_operand

from _enum_values import IntParent, int_printers
from _methods import name_functions, named, unnamed
from _model import has, own_dict, unmodelled_warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"

# 3.11 changed how combinations are made, named and inverted.
if has("FLAGS_ARE_BITS"):
    from _enum_bits import KEEP, STRICT, combination, empty_masks, inverse, single_bits, text_of
else:
    from _enum_old_bits import combination, inverse, text_of


def next_bit(name: str, start: Any, count: int, last_values: Any) -> Any:
    if not count:
        return 1 if start is None else start
    return 1 << (max(last_values) if has("FLAGS_ARE_BITS") else last_values[-1]).bit_length()


def bit_operator(combine: Any) -> Any:
    def operate(self: Any, other: Any) -> Any:
        cls = self.__class__
        if isinstance(other, cls):
            return cls(combine(self._value_, other._value_))
        if has("FLAGS_ARE_BITS"):
            is_operand = self._member_type_ is not object and isinstance(other, self._member_type_)
            return cls(combine(self._value_, other)) if is_operand else NotImplemented
        is_operand = isinstance(self, IntFlag) and isinstance(other, int)
        return cls(combine(self._value_, cls(other)._value_)) if is_operand else NotImplemented

    return operate


@name_functions
class Flag(Enum):
    _generate_next_value_ = named(next_bit, "Flag._generate_next_value_")
    _missing_: Any = classmethod(combination)

    def __contains__(self: Any, other: Any) -> bool:
        if isinstance(other, self.__class__):
            return other._value_ & self._value_ == other._value_
        if has("ENUM_CONTAINS_ONLY_MEMBERS"):
            raise _bad_operand(other, self)
        if has("FLAG_HOLDS_ONLY_FLAGS"):
            unmodelled_warning("asking whether a flag holds something else")
            return False
        return NotImplemented

    def __iter__(self: Any) -> Any:
        yield from single_bits(type(self), self._value_)

    def __len__(self: Any) -> int:
        return bin(self._value_).count("1")

    def __bool__(self: Any) -> bool:
        return bool(self._value_)

    def __repr__(self: Any) -> str:
        cls, text = self.__class__, text_of(self)
        title = cls.__name__ if text is None else f"{cls.__name__}.{text}"
        show = getattr(cls, "_value_repr_", None) or repr
        return f"<{title}: {show(self._value_)}>"

    def __str__(self: Any) -> str:
        name, text = self.__class__.__name__, text_of(self)
        return f"{name}({self._value_!r})" if text is None else f"{name}.{text}"

    __or__ = __ror__ = bit_operator(lambda a, b: a | b)
    __and__ = __rand__ = bit_operator(lambda a, b: a & b)
    __xor__ = __rxor__ = bit_operator(lambda a, b: a ^ b)

    def __invert__(self: Any) -> Any:
        return inverse(self)


# In the body, this would be taken for a member.
Flag.__is_flag = True
INT_FLAG_BASES: Any = int, Flag
if has("FLAGS_ARE_BITS"):
    own_dict(Flag, True).update(empty_masks(STRICT))
    INT_FLAG_BASES = int, IntParent, Flag


class IntFlag(*INT_FLAG_BASES):
    __repr__, __str__, __format__ = int_printers(Flag)
    _missing_: Any = classmethod(combination)
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = unnamed(Flag.__invert__)


IntFlag.__keeps_any_bit = True
if has("FLAGS_ARE_BITS"):
    own_dict(IntFlag, True).update(empty_masks(KEEP))
