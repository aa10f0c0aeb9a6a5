"""From 3.7, `List` and `List[int]`: objects that stand for a class without being one."""

from _methods import is_dunder
from _model import (
    allocate,
    ask_instance,
    ask_subclass,
    has,
    has_type,
    message,
    refuse,
    step,
    unmodelled_warning,
    unworded,
)
from _typing_arguments import (
    BUILTINS,
    VARIABLES,
    as_types,
    as_values,
    callable_parts,
    origin_of,
    parameter_names,
    remembered,
    stock_variable,
    tuple_parts,
)
from _typing_classes import class_named
from _typing_parts import (
    UNION_OPERATORS,
    NoneType,
    as_tuple,
    compose,
    generic_only,
    head_name,
    hint_repr,
    kind_of,
    not_checkable,
    refuse_if_reads_are_seen,
    same_members,
    signature_repr,
    stamped,
    substitute,
    unpack_once,
    wrong_count,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"


BARE_CLASSES = {"Tuple": "_TupleType", "Callable": "_CallableType"}
if has("BYTE_STRING_WARNS"):
    BARE_CLASSES["ByteString"] = "_DeprecatedGenericAlias"


def new_alias(kind: str, origin: Any, name: str | None, **attributes: Any) -> Any:
    if not has("ALIAS_CLASS_TREE"):
        kind = "_VariadicGenericAlias" if kind in BARE_CLASSES.values() else "_GenericAlias"
        attributes["_special"] = "__args__" not in attributes
    alias = allocate(class_named(kind, Alias))
    alias.__origin, alias.__name = origin, name
    assign(alias, _name=name, __origin__=origin, **attributes)
    if name is None:
        assign(alias, __module__=origin.__module__)
    return alias


def assign(alias: Any, **attributes: Any) -> None:
    for name, value in attributes.items():
        object.__setattr__(alias, name, value)


def subscripted(origin: Any, parts: Any, name: str | None = None, kind: str = "_GenericAlias") -> Any:
    alias = new_alias(kind, origin, name, __args__=parts)
    compose(alias, parts, lambda others: subscripted(origin, others, name, kind))
    assign(alias, __parameters__=alias.__free)
    return alias


def make(name: str) -> Any:
    """A name of `typing` that no other model makes: `List` and its kin, or their classes."""
    if name in VARIABLES:
        return stock_variable(name)
    if name == "GenericAlias":
        return type(list[int])
    if name.startswith("_") and not (name == "_UnionGenericAlias" and has("ONE_UNION")):
        return class_named(name, Alias)
    parameters = parameter_names(name)
    origin = origin_of(name)
    shown = origin.__name__ if name.endswith("Manager") and not has("ALIAS_CLASS_TREE") else name
    alias = new_alias(BARE_CLASSES.get(name, "_SpecialGenericAlias"), origin, shown)
    alias.__count = len(parameters)
    if not has("ALIAS_CLASS_TREE"):
        variables = tuple(map(stock_variable, parameters))
        assign(alias, __args__=variables, __parameters__=variables)
    return alias


def subscript_bare(alias: Any, item: Any) -> Any:
    name, origin = alias.__name, alias.__origin
    if name == "Tuple":
        return subscripted(origin, tuple_parts(item), name)
    if name == "Callable":
        return subscripted(origin, callable_parts(item), name, "_CallableGenericAlias")
    parts = as_types(as_tuple(item))
    wanted = alias.__count
    if parts or not has("TYPE_PARAMETER_DEFAULTS"):
        generic_only(alias, wanted)
    if has("TYPE_PARAMETER_DEFAULTS") and name.endswith(("Generator", "ContextManager")):
        defaults = (NoneType,) * (wanted - 1) if "Generator" in name else (bool | None,)
        if not 0 < len(parts) <= len(defaults) + 1:
            raise unworded(TypeError)
        parts += defaults[len(parts) - 1 :]
    elif len(parts) != wanted:
        raise wrong_count(alias, len(parts), wanted)
    return subscripted(origin, parts, name)


def is_alias(hint: object) -> bool:
    return has_type(hint, class_named(ROOT, Alias))


def identity(alias: Any) -> Any:
    """What makes two aliases of one origin equal."""
    if kind_of(alias) == "_LiteralGenericAlias":
        return [(type(part), part) for part in alias.__args]
    return (alias.__args, alias.__metadata__) if kind_of(alias) == "_AnnotatedAlias" else alias.__args


def is_unordered(alias: Any) -> bool:
    return kind_of(alias) == "_LiteralGenericAlias" or head_name(alias) == "Union"


def parts_repr(alias: Any) -> str:
    parts = alias.__args
    if alias.__name == "Callable":
        return signature_repr(parts, hint_repr)
    shown = ", ".join(map(hint_repr, parts))
    if kind_of(alias) == "_AnnotatedAlias":
        return ", ".join((shown, *map(repr, alias.__metadata__)))
    return "()" if not parts and has("EMPTY_SUBSCRIPT_ALLOWED") else shown


class Alias:
    """The methods of every class of alias."""

    def __repr__(self: Any) -> str:
        parts, name = self.__args, self.__name
        if parts is None:
            return f"typing.{name}"
        if kind_of(self) == "_UnionGenericAlias" and len(parts) == 2 and NoneType in parts:
            other = parts[1] if parts[0] is NoneType else parts[0]
            return f"typing.Optional[{hint_repr(other)}]"
        if kind_of(self) == "_UnpackGenericAlias" and not has("UNPACK_REPR_IS_SPELT"):
            return f"*{parts[0]!r}"
        head = f"typing.{name}" if name else hint_repr(self.__origin)
        return f"{head}[{parts_repr(self)}]"

    def __eq__(self: Any, other: Any) -> Any:
        if not is_alias(other):
            is_union = kind_of(self) == "_UnionGenericAlias" and kind_of(other) == "UnionType"
            return same_members(self.__args, other.__args) if is_union else NotImplemented
        if self.__origin != other.__origin:
            return False
        mine, theirs = identity(self), identity(other)
        return same_members(mine, theirs) if is_unordered(self) else mine == theirs

    def __hash__(self: Any) -> int:
        return hash(frozenset(self.__args) if is_unordered(self) else (self.__origin, identity(self)))

    def __getitem__(self: Any, item: Any) -> Any:
        if self.__args is None:
            listed = type(item) is tuple and self.__name == "Callable" and item and type(item[0]) is list
            key = (tuple(item[0]), *item[1:], None) if listed else item
            return remembered((self, key), lambda: subscript_bare(self, item))
        if hint_repr(self.__origin) in ("typing.Generic", "typing.Protocol"):
            raise TypeError(f"Cannot subscript already-subscripted {self}")
        return remembered((self, item), lambda: substitute(self, as_values(item)))

    def __call__(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        if self.__name in BUILTINS:
            raise TypeError(f"Type {self.__name} cannot be instantiated; use {self.__name.lower()}() instead")
        tolerated = Exception if has("ALIAS_CALL_IGNORES_ERRORS") else AttributeError
        return stamped(self.__origin(*args, **kwargs), self, tolerated)

    def __mro_entries__(self: Any, bases: Any) -> Any:
        from _typing_generic import Generic

        origin = self.__origin
        if origin.__form:
            raise TypeError(message("FORM_AS_BASE", self))
        later = bases[[base is self for base in bases].index(True) + 1 :]
        if self.__name and kind_of(self) != "_AnnotatedAlias":
            comes_later = any(is_alias(base) or Generic in getattr(base, "__mro__", ()) for base in later)
            entries = [] if origin in bases else [origin]
            return tuple(entries) if comes_later else (*entries, Generic)
        if origin is Generic and (any(map(is_alias, later)) or "typing.Protocol" in map(hint_repr, bases)):
            return ()
        return (origin,)

    def __getattr__(self: Any, name: str) -> Any:
        if name in ("__name__", "__qualname__") and has("HINTS_HAVE_NAMES"):
            return self._name or self.__origin.__name__
        if name in ("_inst", "_nparams", "__slots__"):
            refuse(f"a typing alias's {name}")
        if is_dunder(name):
            raise AttributeError(name)
        return getattr(self.__origin, name)

    def __setattr__(self: Any, name: str, value: Any) -> None:
        if is_dunder(name):
            object.__setattr__(self, name, value)
        else:
            setattr(self.__origin, name, value)

    def __instancecheck__(self: Any, instance: object) -> bool:
        if kind_of(self) == "_UnionGenericAlias" and has("TYPING_UNION_ASKS_INSTANCE"):
            return any(ask_instance(instance, member) for member in self.__args)
        if kind_of(self) == "_DeprecatedGenericAlias":
            unmodelled_warning("typing.ByteString")
        # The real type is passed on, so a claimed __class__ and the origin's own hook are ignored.
        return self.__subclasscheck__(type(instance))

    def __subclasscheck__(self: Any, cls: Any) -> bool:
        if kind_of(self) == "_UnionGenericAlias" and has("TYPING_UNION_CHECKABLE"):
            return any(ask_subclass(cls, member) for member in self.__args)
        bare = self.__args is None
        # CPython asks whether `cls` is itself an alias, and each failed isinstance reads its __class__.
        if bare:
            isinstance(cls, class_named(ROOT, Alias))
        if bare and has("ALIAS_CLASS_TREE"):
            isinstance(cls, class_named(ROOT, Alias))
        if bare and not (is_alias(cls) and cls.__args is not None):
            refuse_if_reads_are_seen(cls)
            step("alias-origin", self, self.__origin)
            return ask_subclass(cls.__origin if is_alias(cls) else cls, self.__origin)
        raise not_checkable(
            cls, self, "subscripted", "Subscripted generics cannot be used with class and instance checks"
        )

    def copy_with(self: Any, parts: Any) -> Any:
        return self[parts] if self.__args is None else self.__rebuild(as_tuple(parts))

    def __reduce__(self: Any) -> Any:
        return self.__name if self.__args is None else (self.__rebuild, (self.__args,))

    __or__, __ror__ = UNION_OPERATORS

    __iter__ = unpack_once


ROOT = "_BaseGenericAlias" if has("ALIAS_CLASS_TREE") else "_GenericAlias"
Alias.__instancecheck__.__qualname__ = f"{ROOT}.__instancecheck__"
