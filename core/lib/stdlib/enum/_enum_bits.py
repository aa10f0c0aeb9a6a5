"""From 3.11, the combinations of a flag. Its boundary says what becomes of bits that no member has."""

from _enum_values import StrEnum
from _model import has, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"


class FlagBoundary(StrEnum):
    __str__, __format__ = StrEnum.__str__, StrEnum.__format__
    __repr__ = StrEnum.__repr__
    STRICT, CONFORM, EJECT, KEEP = "strict", "conform", "eject", "keep"


BOUNDARIES: Any = FlagBoundary
STRICT, CONFORM, EJECT, KEEP = BOUNDARIES


def empty_masks(boundary: Any) -> dict[str, Any]:
    return {"_boundary_": boundary, "_flag_mask_": 0, "_singles_mask_": 0, "_all_bits_": 0, "_inverted_": None}


def single_bits(cls: Any, value: int) -> list[Any]:
    """The listed members that the value holds, in the order of their definition."""
    if value & cls._flag_mask_ & ~cls._singles_mask_:
        refuse("listing the bits of a flag that no single member names")
    return [each for each in cls if each._value_ & value]


def binary(value: int, width: int) -> str:
    return f"0b0 {value:0{width}b}"


def out_of_bounds(cls: Any, value: int) -> BaseException:
    if value < 0 or cls._flag_mask_ <= 0:
        return unworded(ValueError)
    width = (value | cls._flag_mask_).bit_length()
    given, allowed = binary(value, width), binary(cls._flag_mask_, width)
    return ValueError(f"{cls!r} invalid value {value!r}\n    given {given}\n  allowed {allowed}")


def name_for(cls: Any, value: int) -> str | None:
    """The names of the members that the value holds, and then what is left of it."""
    parts = single_bits(cls, value & cls._singles_mask_)
    if value & ~cls._singles_mask_:
        wholes = [each for each in cls._member_map_.values() if each._value_ and each._value_ & ~value == 0]
        parts = list(dict.fromkeys(parts + wholes))
    rest = value
    for part in parts:
        rest &= ~part._value_
    if not parts:
        return None
    if rest and cls._boundary_ is STRICT:
        raise ValueError(f"{cls!r}: no members with value {rest!r}")
    names = [part._name_ for part in parts]
    return "|".join([*names, repr(rest)] if rest else names)


def member_for(cls: Any, value: int) -> Any:
    if value & ~cls._flag_mask_ and cls._boundary_ is not KEEP:
        raise unworded(ValueError)
    made = object.__new__(cls) if cls._member_type_ is object else cls._member_type_.__new__(cls, value)
    if not hasattr(made, "_value_"):
        made._value_ = value
    made._name_ = name_for(cls, value)
    return cls._value2member_map_.setdefault(value, made)


def combination(cls: Any, value: Any) -> Any:
    """The member for a value that has no name."""
    if not isinstance(value, int):
        raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
    boundary, span = cls._boundary_, cls._all_bits_ + 1
    gaps = cls._all_bits_ ^ cls._flag_mask_
    if not -span <= value < span or value & gaps:
        if boundary is STRICT:
            raise out_of_bounds(cls, value)
        if boundary is EJECT:
            return value
        if boundary is CONFORM:
            return member_for(cls, value & cls._flag_mask_)
        if boundary is not KEEP:
            raise unworded(ValueError)
        return member_for(cls, value if value >= 0 else value + max(span, 1 << value.bit_length()))
    if value >= 0:
        return member_for(cls, value)
    is_masked = has("NEGATIVE_FLAGS_ARE_MASKED") and boundary not in (EJECT, KEEP)
    made = cls._value2member_map_[value] = member_for(cls, value & cls._singles_mask_ if is_masked else value + span)
    return made


def inverse(flag: Any) -> Any:
    if flag._inverted_ is None:
        others = ~flag._value_
        flag._inverted_ = flag.__class__(others if flag._boundary_ in (EJECT, KEEP) else others & flag._singles_mask_)
    return flag._inverted_


def text_of(flag: Any) -> Any:
    return flag._name_
