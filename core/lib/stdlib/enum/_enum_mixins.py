"""What an enumeration takes from its bases: the type of its values, and the way that its members print."""

from _model import has, lookup, message, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"

PRINTERS = "__repr__", "__str__", "__format__", "__reduce_ex__"
PICKLERS = "__getnewargs_ex__", "__getnewargs__", "__reduce_ex__", "__reduce__"


def is_enum(cls: Any) -> bool:
    return lookup(cls, "_member_map_") is not None


def ancestors(bases: Any) -> list[Any]:
    return [ancestor for base in bases for ancestor in base.__mro__[:-1]]


def parent_of(name: str, bases: Any) -> Any:
    """The enumeration that the new class extends, which must have no members. Only Enum itself has none."""
    for ancestor in ancestors(bases):
        if lookup(ancestor, "_member_names_"):
            raise TypeError(message("ENUM_EXTENDED", name, ancestor.__name__, repr(ancestor), repr(name)))
    if not bases:
        return None
    if not is_enum(bases[-1]):
        raise TypeError(message("ENUM_BASE_ORDER"))
    return bases[0] if is_enum(bases[0]) and not has("ENUM_MANY_MIXINS") else bases[-1]


def makes_values(cls: Any) -> bool:
    is_dataclass = has("ENUM_MEMBERS_COME_FIRST") and "__dataclass_fields__" in vars(cls)
    return not is_enum(cls) and ("__new__" in vars(cls) or is_dataclass)


def data_type_of(base: Any) -> Any:
    """The class that makes the values, if this base brings one: `str` in `class C(str, Enum)`."""
    if is_enum(base):
        return base._member_type_
    line = base.__mro__[:-1]
    for depth, ancestor in enumerate(line):
        if makes_values(ancestor):
            if has("ENUM_DATA_TYPE_IS_NEAREST"):
                return base
            return line[max(depth - 1, 0)] if has("ENUM_DATA_TYPE_IS_A_CHILD") else ancestor
    return object


def data_type(bases: Any) -> Any:
    if not bases:
        return object
    if not has("ENUM_MANY_MIXINS"):
        if len(bases) > 2 or (len(bases) == 2 and bases[1]._member_type_ is not object):
            refuse("an enumeration with several mixins in 3.6")
        return next(ancestor for ancestor in bases[0].__mro__ if not is_enum(ancestor))
    found = [each for each in map(data_type_of, bases) if each is not object]
    if has("ENUM_DATA_TYPE_IS_NEAREST"):
        found = list(dict.fromkeys(found))
    if len(found) > 1 and has("ENUM_DATA_TYPE_IS_A_CHILD"):
        raise unworded(TypeError)
    return found[0] if found else object


def dataclass_repr(value: Any) -> str:
    shown = [name for name, field in value.__dataclass_fields__.items() if field.repr]
    return ", ".join([f"{name}={getattr(value, name)!r}" for name in shown])


def value_printer(bases: Any) -> Any:
    """From 3.11, the function that shows the value inside a member's repr; None for the value's own."""
    for ancestor in ancestors(bases):
        if is_enum(ancestor):
            return ancestor._value_repr_
        entries = vars(ancestor)
        if "__repr__" in entries:
            is_generated = "__dataclass_params__" in entries and ancestor.__dataclass_params__.repr
            return dataclass_repr if is_generated and has("ENUM_PRINTS_DATACLASS_FIELDS") else entries["__repr__"]
    return None


def print_as_values(cls: Any, namespace: Any) -> list[str]:
    """For a direct child of ReprEnum. Gives the names of the methods that it sets."""
    member_type = cls._member_type_
    if member_type is object:
        raise TypeError("ReprEnum subclasses must be mixed with a data type (i.e. int, str, float, etc.)")
    as_text = member_type.__repr__ if member_type.__str__ is object.__str__ else member_type.__str__
    methods = {"__format__": member_type.__format__, "__str__": as_text}
    for name, method in methods.items():
        if name not in namespace:
            setattr(cls, name, method)
    return list(methods)


def take_back_printing(cls: Any, namespace: Any, parent: Any) -> None:
    """A data type comes first in the MRO, but members still print as the enumeration says."""
    kept = list(namespace) if has("ENUM_KEEPS_OWN_PRINTERS") else []
    if any(base.__module__ == "enum" and base.__name__ == "ReprEnum" for base in cls.__bases__):
        kept += print_as_values(cls, namespace)
    for name in PRINTERS:
        found = getattr(cls, name)
        if name not in kept and (found is getattr(cls._member_type_, name) or found is getattr(object, name)):
            setattr(cls, name, getattr(parent, name))


def can_pickle(cls: Any, namespace: Any) -> bool:
    def has_pickler(owner: Any) -> bool:
        return any(name in vars(owner) for name in PICKLERS)

    if "__reduce_ex__" in namespace or cls._member_type_ is object or has_pickler(cls._member_type_):
        return True
    if "__new__" in namespace or not has("ENUM_INHERITS_PICKLING"):
        return False
    deciders = [each for each in ancestors(cls.__bases__) if has_pickler(each) or "__new__" in vars(each)]
    return not deciders or has_pickler(deciders[0])


def forbid_pickling(cls: Any) -> None:
    """Before 3.11 this is the fate of an enumeration whose data type cannot be pickled. Its module is lost too."""

    def fail(self: Any, proto: Any) -> Any:
        raise TypeError(f"{self!r} cannot be pickled")

    cls.__reduce_ex__ = fail
    cls.__module__ = "<unknown>"
