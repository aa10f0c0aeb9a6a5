"""Enumerations: classes whose only instances are made with them, by their metaclass."""

from types import DynamicClassAttribute

from _enum_body import EnumDict, as_names, member, nonmember
from _enum_making import check_order, finish_flag, make_then_add_members, make_with_members
from _enum_members import member_maker, with_value
from _enum_mixins import data_type, parent_of, take_back_printing
from _enum_numbering import Numbering, auto, next_number
from _methods import MISSING, itself, name_functions, named, unnamed
from _model import (
    calling_module,
    globals_of,
    has,
    has_type,
    is_placeholder,
    lookup,
    message,
    native_type,
    own_dict,
    refuse,
    unmodelled,
    unmodelled_warning,
    unworded,
)
from _names import unexpected_keyword

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EnumDict = EnumDict
_builtin_property = property
_HOMES = {"Flag": "_enum_flags", "IntFlag": "_enum_flags"}
_HOMES.update(dict.fromkeys(["FlagBoundary", "STRICT", "CONFORM", "EJECT", "KEEP"], "_enum_bits"))


def __lazy__(name: str) -> Any:
    return globals_of(_HOMES.get(name, "_enum_values"))[name]


def _invalid(cls: type, value: Any) -> ValueError:
    name = cls.__qualname__ if has("ENUM_ERROR_IS_QUALIFIED") else cls.__name__
    return ValueError(f"{value!r} is not a valid {name}")


def _ask_missing(cls: Any, value: Any) -> Any:
    """What `_missing_` makes of the value, which must be a member."""
    try:
        found = cls._missing_(value)
    except Exception as error:
        if not (has_type(error, ValueError) and has("ENUM_PASSES_VALUE_ERRORS")):
            error.__context__ = _invalid(cls, value)
        raise
    is_ejected = cls.__is_flag and getattr(cls, "_boundary_", None) == "eject" and isinstance(found, int)
    if is_ejected or isinstance(found, cls):
        return found
    if found is None:
        raise _invalid(cls, value)
    fault = TypeError(f"error in {cls.__name__}._missing_: returned {found!r} instead of None or a valid member")
    fault.__context__ = _invalid(cls, value)
    raise fault


def _find(cls: Any, value: Any) -> Any:
    """`Color(1)`, which never makes a member."""
    if type(value) is cls:
        return value
    found = with_value(cls, value)
    if found is not None:
        return found
    if not cls._member_map_ and has("EMPTY_ENUM_REFUSES_LOOKUP"):
        raise unworded(TypeError)
    return _ask_missing(cls, value) if has("ENUM_CHECKS_HOOKS") else cls._missing_(value)


named(_find, "Enum.__new__")
named(next_number, "Enum._generate_next_value_")


def _pairs(cls: Any, names: Any, start: Any) -> Any:
    """The names and values that the functional form is given. A list of bare names is numbered."""
    if isinstance(names, str):
        names = as_names(names)
    if isinstance(names, (list, tuple)) and names and isinstance(names[0], str):
        numbering, rule = Numbering(), cls._generate_next_value_
        return [(name, numbering.add(numbering.generate(rule, name, start, at))) for at, name in enumerate(names)]
    return ((item, names[item]) if isinstance(item, str) else item for item in names)


def _create(cls: Any, name: str, names: Any, mixin: Any, start: Any, identity: Any, keywords: Any) -> Any:
    """The functional form: `Enum("Color", "RED GREEN")`."""
    if cls._member_names_ and not has("ENUM_MEMBERS_COME_FIRST"):
        raise TypeError("Cannot extend enumerations")
    bases = (cls,) if mixin is None else (mixin, cls)
    metaclass: Any = type(cls)
    body = metaclass.__prepare__(name, bases)
    for key, value in _pairs(cls, names, start):
        body[key] = value
    body["__module__"], body["__qualname__"] = identity
    return metaclass.__new__(metaclass, name, bases, body, **keywords)


@name_functions
class EnumType(type):
    __qualname__ = "EnumType" if has("ENUM_TYPE_RENAMED") else "EnumMeta"
    __is_flag = __keeps_any_bit = False

    @classmethod
    def __prepare__(metacls, cls: str, bases: Any, **keywords: Any) -> Any:
        if keywords and not has("ENUM_TAKES_KEYWORDS"):
            raise unexpected_keyword("__prepare__", next(iter(keywords)))
        parent = parent_of(cls, bases)
        body = EnumDict(cls)
        if parent is not None:
            body["_generate_next_value_"] = parent._generate_next_value_
        return body

    def __new__(metacls, cls: str, bases: Any, classdict: Any, **keywords: Any) -> Any:
        if keywords and not has("ENUM_TAKES_KEYWORDS"):
            raise unexpected_keyword("__new__", next(iter(keywords)))
        # type(name, bases, {}) comes here unprepared, and versions differ in which fault they meet first.
        if has("ENUM_MEMBERS_COME_FIRST"):
            len(classdict._member_names)
        elif any(lookup(base, "_member_names_") for base in bases):
            raise unworded(TypeError)
        parent = parent_of(cls, bases)
        values = {name: classdict[name] for name in classdict._member_names}
        if "mro" in values or "" in values:
            raise unworded(ValueError)
        namespace = {k: v for k, v in classdict.items() if k not in values and k not in classdict.__ignored}
        order = namespace.pop("_order_", None)
        if has("ENUM_GENERATOR_IS_STATIC") and not has_type(namespace["_generate_next_value_"], staticmethod):
            namespace["_generate_next_value_"] = staticmethod(namespace["_generate_next_value_"])

        def create(body: Any, /, **options: Any) -> Any:
            return super(EnumType, metacls).__new__(metacls, cls, bases, body, **options)

        new = member_maker(namespace, data_type(bases), parent, _find)
        make = make_with_members if has("ENUM_MEMBERS_COME_FIRST") else make_then_add_members
        made = make(create, bases, namespace, values, new, keywords)
        is_stock = made.__module__ == "enum"  # Those classes spell out what the others are given here.
        has_masks = made.__is_flag and has("FLAGS_ARE_BITS")
        if not is_stock:
            take_back_printing(made, namespace, parent)
        if not is_stock and has_masks:
            finish_flag(made, namespace)
        if "__new__" in namespace and parent:
            made.__new_member__ = new
        if not parent and has("ENUM_MEMBERS_COME_FIRST"):
            own_dict(made, True).update(_new_member_=_find, _use_args_=False)
        made.__new__ = _find if parent else staticmethod(_find)
        if has_masks and (bits := [each._value_ for each in made]) != sorted(bits):
            made._iter_member_ = unmodelled("the _iter_member_ of a flag")
        if order is not None:
            check_order(made, order)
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
        **keywords: Any,
    ) -> Any:
        if value is MISSING:
            raise TypeError(message("ENUM_CALLER") + "() missing 1 required positional argument: 'value'")
        for keyword in keywords:
            if keyword != "boundary" or not has("FLAGS_ARE_BITS"):
                raise unexpected_keyword(message("ENUM_CALLER"), keyword)
        if not has("ENUM_TAKES_VALUES"):
            if values:
                raise unworded(TypeError)
            if names is MISSING or names is None:
                return cls.__new__(cls, value)
        elif cls._member_map_:
            return cls.__new__(cls, value if names is MISSING else (value, names, *values))
        elif names is MISSING and type is None:
            raise TypeError(f"{cls} has no members; specify `names=()` if you meant to create a new, empty, enum")
        elif names is MISSING or names is None:
            names = ()
        return _create(cls, value, names, type, start, (module or calling_module(), qualname or value), keywords)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls: Any, value: Any) -> bool:
        if has("ENUM_TAKES_VALUES"):
            return isinstance(value, cls) or _is_value_of(cls, value)
        if not isinstance(value, Enum):
            unmodelled_warning("asking whether an enumeration holds a value")
            if has("ENUM_CONTAINS_ONLY_MEMBERS"):
                raise _bad_operand(value, cls)
        return isinstance(value, cls) and value._name_ in cls._member_map_

    def __getattr__(cls: Any, name: str) -> Any:
        if name == "_member_map_" or name not in cls._member_map_:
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
        members = cls._member_map_ if cls.__is_flag and has("FLAG_LISTS_ALIASES") else cls._member_names_
        names = ["__class__", "__doc__", "__members__", "__module__", *members]
        if not has("ENUM_LISTS_METHODS"):
            return names
        names += "__contains__ __getitem__ __init_subclass__ __iter__ __len__ __name__ __qualname__".split()
        if cls._new_member_ is not object.__new__:
            names.append("__new__")
        if cls._member_type_ is not object:
            names += dir(cls._member_type_)
        return sorted(set(names))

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
        kind = "flag" if cls.__is_flag and has("FLAGS_ARE_BITS") else "enum"
        return f"<{kind} {cls.__name__!r}>"


EnumType.__name__ = EnumType.__qualname__
EnumMeta = EnumType
if not has("ENUM_TYPE_RENAMED"):
    unnamed(*[getattr(each, "__func__", each) for each in own_dict(EnumType).values() if not is_placeholder(each)])


def _is_value_of(cls: Any, value: Any) -> bool:
    try:
        if has("ENUM_CONTAINS_CALLS"):
            cls(value)
            return True
        if cls.__is_flag:
            return isinstance(cls._missing_(value), cls)
    except ValueError:
        pass
    return with_value(cls, value) is not None


def _bad_operand(item: object, container: object) -> TypeError:
    kinds = type(item).__qualname__, type(container).__qualname__
    return TypeError("unsupported operand type(s) for 'in': '%s' and '%s'" % kinds)


_attribute: Any = DynamicClassAttribute
if has("ENUM_HAS_PROPERTY"):

    class property(DynamicClassAttribute):  # type: ignore[no-redef]
        """On the class it gives the member of its name, if there is one."""

        __reads_the_value = False  # It stands for a member whose name a method of the data type has too.

        def __set_name__(self, ownerclass: type, name: str) -> None:
            self.name, self.clsname = name, ownerclass.__name__

        def __get__(self, instance: Any, ownerclass: Any = None) -> Any:
            if instance is not None and self.fget is not None:
                return self.fget(instance)
            if instance is not None and self.__reads_the_value:
                return getattr(instance._value_, self.name)
            if self.name not in ownerclass._member_map_:
                raise AttributeError(f"{ownerclass!r} has no attribute {self.name!r}")
            return ownerclass._member_map_[self.name]

        def __set__(self, instance: Any, value: Any) -> None:
            if self.fset is None:
                raise AttributeError(f"<enum {self.clsname!r}> cannot set attribute {self.name!r}")
            self.fset(instance, value)

        def __delete__(self, instance: Any) -> None:
            if self.fdel is None:
                raise AttributeError(f"<enum {self.clsname!r}> cannot delete attribute {self.name!r}")
            self.fdel(instance)

    _attribute = property


@name_functions
class Enum(metaclass=EnumType):
    _generate_next_value_ = next_number

    def __init__(self, *args: Any, **kwds: Any) -> None:
        pass

    @classmethod
    def _missing_(cls, value: Any) -> None:
        if not has("ENUM_MISSING_GIVES_NONE"):
            raise _invalid(cls, value)

    def __repr__(self: Any) -> str:
        cls = self.__class__
        show = cls._value_repr_ if has("REPR_ENUM") and cls._value_repr_ else repr
        return f"<{cls.__name__}.{self._name_}: {show(self._value_)}>"

    def __str__(self: Any) -> str:
        return f"{self.__class__.__name__}.{self._name_}"

    def __format__(self: Any, format_spec: str) -> str:
        own_str = has("ENUM_FORMAT_HEEDS_STR") and type(self).__str__.__module__ != "enum"
        if has("ENUM_FORMATS_AS_STR") or self._member_type_ is object or own_str:
            return format(str(self), format_spec)
        return self._member_type_.__format__(self._value_, format_spec)

    def __dir__(self: Any) -> list[str]:
        cls = type(self)
        if has("ENUM_LISTS_METHODS") and (cls._member_type_ is not object or "name" in cls._member_map_):
            refuse("dir() of a member of an enumeration with a data type")
        holders = [*cls.__mro__, self] if has("MEMBER_LISTS_OWN_NAMES") else cls.__mro__
        names = [name for holder in holders for name in vars(holder) if name[0] != "_" and name not in cls._member_map_]
        if has("ENUM_LISTS_METHODS"):
            names = list({*names, "__eq__", "__hash__", "name", "value"})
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
