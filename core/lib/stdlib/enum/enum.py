"""Enumerations: classes whose only instances are made with them, by their metaclass."""

from types import DynamicClassAttribute

from _enum_body import EnumDict, as_names, auto, member, nonmember
from _enum_members import Unmade, add_member, data_type, is_enum, member_maker, with_value
from _methods import MISSING, itself, named, unnamed
from _model import (
    calling_module,
    globals_of,
    has,
    is_placeholder,
    lookup,
    message,
    native_type,
    own_dict,
    refuse,
    unmodelled_warning,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EnumDict = EnumDict
_builtin_property = property
_PRINTERS = "__repr__", "__str__", "__format__", "__reduce_ex__"
_FLAG_OPERATORS = "__or__ __and__ __xor__ __ror__ __rand__ __rxor__ __invert__".split()


def __lazy__(name: str) -> Any:
    return globals_of("_enum_flags" if "Flag" in name else "_enum_values")[name]


def _invalid(cls: type, value: Any) -> ValueError:
    name = cls.__qualname__ if has("ENUM_ERROR_IS_QUALIFIED") else cls.__name__
    return ValueError(f"{value!r} is not a valid {name}")


def _find(cls: Any, value: Any) -> Any:
    """`Color(1)`, which never makes a member."""
    if type(value) is cls:
        return value
    found = with_value(cls, value)
    if found is not None:
        return found
    if not cls._member_map_ and has("EMPTY_ENUM_REFUSES_LOOKUP"):
        raise unworded(TypeError)
    found = cls._missing_(value)
    if found is None and (has("ENUM_CHECKS_HOOKS") or cls._missing_.__module__ == "enum"):
        raise _invalid(cls, value)
    if not isinstance(found, cls) and has("ENUM_CHECKS_HOOKS"):
        raise TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead of None or a valid member")
    return found


named(_find, "Enum.__new__")


def _parent(name: str, bases: Any) -> Any:
    """The enumeration that the new class extends, which must have no members."""
    for ancestor in [each for base in bases for each in base.__mro__]:
        if lookup(ancestor, "_member_names_"):
            raise TypeError(message("ENUM_EXTENDED", name, ancestor.__name__, repr(ancestor)))
    if bases and not is_enum(bases[-1]):
        raise TypeError(message("ENUM_BASE_ORDER"))
    return bases[-1] if bases else None


def _tables(member_type: Any, new: Any) -> dict[str, Any]:
    members: Any = {}
    if has("ENUM_MEMBERS_ORDERED_DICT"):
        from collections import OrderedDict

        members = OrderedDict()
    names = {"_member_names_": [], "_member_map_": members}
    if not has("ENUM_MEMBERS_COME_FIRST"):
        return {**names, "_member_type_": member_type, "_value2member_map_": {}}
    printer = None if member_type is object else member_type.__repr__
    tables = {"_new_member_": new, "_use_args_": new is not object.__new__, **names, "_value2member_map_": {}}
    if has("ENUM_SORTS_VALUES"):
        tables.update(_hashable_values_=[], _unhashable_values_=[], _unhashable_values_map_={})
    return {**tables, "_unhashable_values_": [], "_member_type_": member_type, "_value_repr_": printer}


def _take_back_printing(cls: Any, namespace: Any, parent: Any) -> None:
    """A data type comes first in the MRO, but members still print as the enumeration says."""
    member_type = cls._member_type_
    for name in _PRINTERS:
        found = getattr(cls, name)
        if name in namespace:
            continue
        if name in ("__str__", "__format__") and parent.__name__ == "ReprEnum":
            refuse("a direct child of ReprEnum")
        if found is getattr(member_type, name) or found is getattr(object, name):
            setattr(cls, name, getattr(parent, name))
    for name in _FLAG_OPERATORS if cls.__is_flag and has("FLAGS_ARE_BITS") else ():
        if name not in namespace:
            setattr(cls, name, getattr(__lazy__("Flag"), name))


def _create(cls: Any, name: str, names: Any, module: Any, qualname: Any, mixin: Any, start: int) -> Any:
    """The functional form: `Enum("Color", "RED GREEN")`."""
    bases = (cls,) if mixin is None else (mixin, cls)
    meta: Any = type(cls)
    body = meta.__prepare__(name, bases)
    items = list(names.items()) if hasattr(names, "items") else as_names(names)
    values: list[Any] = []
    for count, item in enumerate(items):
        if isinstance(item, str):
            values.append(cls._generate_next_value_(item, start, count, values[:]))
            item = item, values[-1]
        body[item[0]] = item[1]
    body["__module__"] = module or calling_module()
    body["__qualname__"] = qualname or name
    return meta.__new__(meta, name, bases, body)


class EnumType(type):
    __qualname__ = "EnumType" if has("ENUM_TYPE_RENAMED") else "EnumMeta"
    __is_flag = False

    @classmethod
    def __prepare__(metacls, cls: str, bases: Any, **keywords: Any) -> Any:
        parent = _parent(cls, bases)
        body = EnumDict(cls)
        if parent is not None:
            body["_generate_next_value_"] = parent._generate_next_value_
        return body

    def __new__(metacls, cls: str, bases: Any, classdict: Any, **keywords: Any) -> Any:
        # type(name, bases, {}) comes here unprepared, and versions differ in which fault they meet first.
        if has("ENUM_MEMBERS_COME_FIRST"):
            len(classdict._member_names)
        elif any(lookup(base, "_member_names_") for base in bases):
            raise unworded(TypeError)
        parent = _parent(cls, bases)
        values = {name: classdict[name] for name in classdict._member_names}
        member_type = data_type(bases) if bases else object
        new = member_maker(classdict, member_type, parent, _find)
        if "mro" in values or "" in values:
            raise unworded(ValueError)
        namespace = {k: v for k, v in classdict.items() if k not in values and k not in classdict.__ignored}
        order = namespace.pop("_order_", None)
        errors: list[Exception] = []
        if has("ENUM_MEMBERS_COME_FIRST"):
            namespace.update(_tables(member_type, new))
            namespace.update({name: Unmade(value, (new,), errors) for name, value in values.items()})
        else:
            namespace.setdefault("__doc__", "An enumeration.")
        made: Any = super().__new__(metacls, cls, bases, namespace, **keywords)
        if errors:
            raise errors[0]
        if not has("ENUM_MEMBERS_COME_FIRST"):
            made.__maker = (new,)
            for name, table in _tables(member_type, new).items():
                type.__setattr__(made, name, table)
            for name, value in values.items():
                add_member(made, name, value)
        if made.__module__ != "enum":
            _take_back_printing(made, namespace, parent)
        if "__new__" in namespace and parent:
            made.__new_member__ = new
        if not parent and has("ENUM_MEMBERS_COME_FIRST"):
            own_dict(made, True).update(_new_member_=_find, _use_args_=False)
        made.__new__ = _find
        if order is not None and as_names(order) != made._member_names_:
            raise unworded(TypeError)
        return made

    def __call__(
        cls: Any,
        value: Any = MISSING,
        names: Any = MISSING,
        *values: Any,
        module: Any = None,
        qualname: Any = None,
        type: Any = None,
        start: int = 1,
    ) -> Any:
        if value is MISSING:
            raise TypeError(message("ENUM_CALLER") + "() missing 1 required positional argument: 'value'")
        if names is MISSING:
            return cls.__new__(cls, value)
        if cls._member_map_ and has("ENUM_TAKES_VALUES"):
            return cls.__new__(cls, (value, names, *values))
        return _create(cls, value, names, module, qualname, type, start)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls: Any, value: Any) -> bool:
        if has("ENUM_TAKES_VALUES"):
            if cls.__is_flag and isinstance(value, int):
                try:
                    value = cls(value)
                except ValueError:
                    return False
            return isinstance(value, cls) or with_value(cls, value) is not None
        if not isinstance(value, Enum):
            unmodelled_warning("asking whether an enumeration holds a value")
            if has("ENUM_CONTAINS_ONLY_MEMBERS"):
                raise _bad_operand(value, cls)
        return isinstance(value, cls) and value._name_ in cls._member_map_

    def __getattr__(cls: Any, name: str) -> Any:
        if name.startswith("_") or name not in cls._member_map_:
            raise AttributeError(name)
        return cls._member_map_[name]

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls.__dict__.get("_member_map_", ()):
            raise AttributeError(message("ENUM_MEMBER_SET", name))
        super().__setattr__(name, value)

    def __delattr__(cls: Any, name: str) -> None:
        if name in cls._member_map_:
            raise AttributeError(message("ENUM_MEMBER_DELETED", cls.__name__, name))
        super().__delattr__(name)

    def __dir__(cls: Any) -> list[str]:
        names = "__class__ __doc__ __members__ __module__"
        if has("ENUM_LISTS_METHODS"):
            if cls._member_type_ is not object or cls._use_args_:
                refuse("dir() of an enumeration with a data type")
            names += " __contains__ __getitem__ __init_subclass__ __iter__ __len__ __name__ __qualname__"
        return names.split() + cls._member_names_

    def __getitem__(cls: Any, name: str) -> Any:
        return cls._member_map_[name]

    def __iter__(cls: Any) -> Any:
        return (cls._member_map_[name] for name in cls._member_names_)

    def __reversed__(cls: Any) -> Any:
        return (cls._member_map_[name] for name in cls._member_names_[::-1])

    def __len__(cls: Any) -> int:
        return len(cls._member_names_)

    __members__ = _builtin_property(lambda cls: native_type("mappingproxy")(cls._member_map_))

    def __repr__(cls: Any) -> str:
        return f"<{'flag' if cls.__is_flag and has('FLAGS_ARE_BITS') else 'enum'} {cls.__name__!r}>"


EnumType.__name__ = EnumType.__qualname__
EnumMeta = EnumType
if not has("ENUM_TYPE_RENAMED"):
    unnamed(*[getattr(each, "__func__", each) for each in own_dict(EnumType).values() if not is_placeholder(each)])


def _bad_operand(item: object, container: object) -> TypeError:
    kinds = type(item).__qualname__, type(container).__qualname__
    return TypeError("unsupported operand type(s) for 'in': '%s' and '%s'" % kinds)


_attribute: Any = DynamicClassAttribute
if has("ENUM_HAS_PROPERTY"):

    class property(DynamicClassAttribute):  # type: ignore[no-redef]
        """On the class it gives the member of its name, if there is one."""

        def __set_name__(self, owner: type, name: str) -> None:
            self.name, self.clsname = name, owner.__name__

        def __get__(self, instance: Any, ownerclass: Any = None) -> Any:
            if instance is not None:
                return self.fget(instance)
            if self.name not in ownerclass._member_map_:
                raise AttributeError(f"{ownerclass!r} has no attribute {self.name!r}")
            return ownerclass._member_map_[self.name]

        def __set__(self, instance: Any, value: Any) -> None:
            if self.fset is None:
                raise AttributeError(f"<enum {self.clsname!r}> cannot set attribute {self.name!r}")
            self.fset(instance, value)

    _attribute = property


class Enum(metaclass=EnumType):
    def __init__(self, *args: Any) -> None:
        pass

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: Any) -> Any:
        numbers = [value for value in last_values if isinstance(value, (int, float))]
        if not has("AUTO_FOLLOWS_HIGHEST"):
            return numbers[-1] + 1 if numbers else start
        if numbers != last_values:
            refuse("auto() after a value that is not a number")
        return max(numbers) + 1 if numbers else start

    @classmethod
    def _missing_(cls, value: Any) -> None:
        if not has("ENUM_CHECKS_HOOKS"):
            raise _invalid(cls, value)

    def __repr__(self: Any) -> str:
        return f"<{self.__class__.__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self: Any) -> str:
        return f"{self.__class__.__name__}.{self._name_}"

    def __format__(self: Any, format_spec: str) -> str:
        own_str = has("ENUM_FORMAT_HEEDS_STR") and type(self).__str__.__module__ != "enum"
        if has("ENUM_FORMATS_AS_STR") or self._member_type_ is object or own_str:
            return format(str(self), format_spec)
        return self._member_type_.__format__(self._value_, format_spec)

    def __dir__(self: Any) -> list[str]:
        cls = type(self)
        if cls._member_type_ is not object or cls.__is_flag:
            refuse("dir() of a member of a flag, or of an enumeration with a data type")
        holders = [*cls.__mro__, self] if has("MEMBER_LISTS_OWN_NAMES") else cls.__mro__
        names = {name for holder in holders for name in vars(holder) if name[0] != "_"} - {*cls._member_map_}
        if has("ENUM_LISTS_METHODS"):
            names |= {"__eq__", "__hash__", "name", "value"}
        return [*names, "__class__", "__doc__", "__module__"]

    def __hash__(self: Any) -> int:
        return hash(self._name_)

    def __reduce_ex__(self: Any, proto: Any) -> Any:
        return self.__class__, (self._value_,)

    __copy__ = __deepcopy__ = itself
    name = _attribute(lambda self: self._name_)
    value = _attribute(lambda self: self._value_)


def unique(enumeration: Any) -> Any:
    members = enumeration._member_map_.items()
    aliases = ", ".join(f"{name} -> {each._name_}" for name, each in members if name != each._name_)
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {aliases}")
    return enumeration
