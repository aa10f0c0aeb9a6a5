"""Turns the values in an enumeration's body into instances of the new class."""

from types import DynamicClassAttribute

from _model import has, has_type, lookup, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def is_enum(cls: Any) -> bool:
    return lookup(cls, "_member_map_") is not None


def data_type_of(base: Any) -> Any:
    """The class that makes the values, if this base brings one: `str` in `class C(str, Enum)`."""
    if is_enum(base):
        return base._member_type_
    if hasattr(base, "__dataclass_fields__"):
        refuse("a dataclass as a base of an enumeration")
    makes_values = any("__new__" in vars(ancestor) for ancestor in base.__mro__[:-1])
    return base if makes_values else object


def data_type(bases: Any) -> Any:
    if not has("ENUM_MANY_MIXINS"):
        if len(bases) > 2 or (len(bases) == 2 and bases[1]._member_type_ is not object):
            refuse("an enumeration with several mixins in 3.6")
        return bases[0]._member_type_ if is_enum(bases[0]) else bases[0]
    found = {data_type_of(base) for base in bases} - {object}
    if len(found) > 1:
        raise unworded(TypeError)
    return found.pop() if found else object


def member_maker(namespace: Any, member_type: type, parent: Any, find: Any) -> Any:
    """The `__new__` that makes members. The class's own ends up as `find`, which looks them up."""
    candidates = [namespace.get("__new__")] + [
        getattr(owner, name, None) for name in ("__new_member__", "__new__") for owner in (member_type, parent)
    ]
    return next((new for new in candidates if new not in (None, find, object.__new__)), object.__new__)


def new_member(cls: Any, name: str, value: Any) -> Any:
    member_type = cls._member_type_
    args = value if isinstance(value, tuple) else (value,)
    if member_type is tuple:
        args = (args,)
    (new,) = cls.__maker
    member = new(cls) if new is object.__new__ else new(cls, *args)
    if not hasattr(member, "_value_"):
        member._value_ = value if member_type is object or new is object.__new__ else member_type(*args)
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


def add_member(cls: Any, name: str, value: Any) -> None:
    """A repeated value makes an alias of the first member that had it."""
    member = new_member(cls, name, value)
    value = member._value_
    if cls.__is_flag and has("FLAGS_ARE_BITS") and not has_type(value, int):
        refuse("a flag whose value is no int")
    original = with_value(cls, value)
    if original is not None:
        member = original
    elif not (cls.__is_flag and has("FLAGS_ARE_BITS") and (value <= 0 or value & (value - 1))):
        cls._member_names_.append(name)
    # A member called `name` or `value` must not hide those attributes of the others.
    if not isinstance(lookup(cls, name), DynamicClassAttribute):
        type.__setattr__(cls, name, member)
    cls._member_map_[name] = member
    try:
        cls._value2member_map_.setdefault(value, member)
        listing = "_hashable_values_"
    except TypeError:
        listing = "_unhashable_values_"
    if original is None:
        vars(cls).get(listing, []).append(value)


class Unmade:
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
