"""Turns the values in an enumeration's body into instances of the new class."""

from types import DynamicClassAttribute

from _enum_body import is_descriptor
from _model import globals_of, has, has_type, lookup, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def member_maker(namespace: Any, member_type: type, parent: Any, find: Any) -> Any:
    """The `__new__` that makes members. The class's own ends up as `find`, which looks them up."""
    candidates = [namespace.get("__new__")] + [
        getattr(owner, name, None) for name in ("__new_member__", "__new__") for owner in (member_type, parent)
    ]
    return next((new for new in candidates if new not in (None, find, object.__new__)), object.__new__)


def initial_value(member_type: Any, new: Any, written: Any, args: Any) -> Any:
    """The value of a member whose `__new__` has not given it one."""
    if member_type is object:
        return written
    if not has("ENUM_MEMBERS_COME_FIRST"):
        return written if new is object.__new__ else member_type(*args)
    try:
        return member_type(*args)
    except Exception as error:
        raise TypeError("_value_ not set in __new__, unable to create it") from error


def new_member(cls: Any, name: str, value: Any) -> Any:
    member_type = cls._member_type_
    args = value if isinstance(value, tuple) else (value,)
    if member_type is tuple:
        args = (args,)
    (new,) = cls.__maker
    member = new(cls) if new is object.__new__ else new(cls, *args)
    if not hasattr(member, "_value_"):
        member._value_ = initial_value(member_type, new, value, args)
    member._name_ = name
    member.__objclass__ = cls
    member.__init__(*args)
    if has("ENUM_MEMBERS_COME_FIRST"):
        member._sort_order_ = len(cls._member_names_)
    return member


def with_value(cls: Any, value: Any) -> Any:
    try:
        return cls._value2member_map_.get(value)
    except TypeError:
        return next((each for each in cls._member_map_.values() if each._value_ == value), None)


def inherited_descriptor(cls: Any, name: str) -> Any:
    """What a member of this name would hide from the other members, if anything."""
    inherited = [vars(base)[name] for base in cls.__mro__[1:] if vars(base).get(name) is not None]
    if not has("ENUM_HIDES_NO_DESCRIPTOR"):
        inherited = [each for each in inherited if isinstance(each, (property, DynamicClassAttribute))]
    descriptors = list(filter(is_descriptor, inherited))
    if descriptors and len(inherited) > 1 and not isinstance(descriptors[0], DynamicClassAttribute):
        if any(isinstance(each, (property, DynamicClassAttribute)) for each in inherited) or inherited != descriptors:
            refuse("a member whose name several bases of its enumeration define")
    return descriptors[0] if descriptors else None


def store_member(cls: Any, name: str, member: Any) -> None:
    """A member called `name` or `value` must not hide those attributes of the others."""
    if not has("ENUM_HAS_PROPERTY"):
        if not isinstance(lookup(cls, name), DynamicClassAttribute):
            setattr(cls, name, member)
        return
    hidden = inherited_descriptor(cls, name)
    if hidden is not None:
        accessors = [getattr(hidden, accessor, None) for accessor in ("fget", "fset", "fdel")]
        member = globals_of("enum")["property"](*accessors)
        member.__set_name__(cls, name)
        member.__reads_the_value = not isinstance(hidden, DynamicClassAttribute) and has("ENUM_HIDES_NO_DESCRIPTOR")
    setattr(cls, name, member)


def is_single_bit(value: int) -> bool:
    return value > 0 and not value & (value - 1)


def note_bits(cls: Any, value: Any) -> None:
    if not has_type(value, int):
        refuse("a flag whose value is no int")
    cls._flag_mask_ |= value
    if is_single_bit(value):
        cls._singles_mask_ |= value
    cls._all_bits_ = (1 << cls._flag_mask_.bit_length()) - 1


def is_plain(value: Any) -> bool:
    """Comparing it runs none of the program's code, so a lookup can stand in for a search."""
    return type(value) in (int, str)


def earlier_member(cls: Any, value: Any) -> Any:
    """Before 3.11 the value is compared with each earlier one, whatever its hash."""
    if is_plain(value) or has("ENUM_MEMBERS_COME_FIRST"):
        return with_value(cls, value)
    return next((each for each in cls._member_map_.values() if each._value_ == value), None)


def add_member(cls: Any, name: str, value: Any) -> None:
    """A repeated value makes an alias of the first member that had it."""
    member = new_member(cls, name, value)
    value = member._value_
    lists_only_bits = cls.__is_flag and has("FLAGS_ARE_BITS")
    if lists_only_bits:
        note_bits(cls, value)
    original = earlier_member(cls, value)
    if original is not None:
        member = original
    elif not lists_only_bits or is_single_bit(value):
        cls._member_names_.append(name)
    store_member(cls, name, member)
    cls._member_map_[name] = member
    try:
        cls._value2member_map_.setdefault(value, member)
        listing = "_hashable_values_"
    except TypeError:
        listing = "_unhashable_values_"
    listed = vars(cls).get(listing)
    if listed is not None and original is None and (is_plain(value) or value not in listed):
        listed.append(value)


class PendingMember:
    """From 3.11 members are made by `__set_name__`, so `__init_subclass__` already sees them."""

    def __init__(self, value: Any, maker: Any, errors: list[Exception]) -> None:
        self.value, self.maker, self.errors = value, maker, errors

    def __set_name__(self, cls: Any, name: str) -> None:
        type.__delattr__(cls, name)
        cls.__maker = self.maker
        try:
            if not self.errors:
                add_member(cls, name, self.value)
        except Exception as error:
            self.errors.append(error)  # raised from here, it would be wrapped or annotated
