"""typing's private classes, made on demand.

CPython spreads the behaviour of its hints over a tree of classes that changes with each release.
Here one set of methods serves a whole family, and the catalog trims each class to its true names.
"""

from _methods import is_function, row_for, unnamed
from _model import has, native, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"

_VARIABLE = "_Final _Immutable"
_VARIABLE_MIXINS = []
if has("TYPE_VAR_LIKE"):
    _VARIABLE_MIXINS = ["_TypeVarLike"]
if has("TYPE_VARIABLE_DICT"):
    _VARIABLE_MIXINS = ["_BoundVarianceMixin", "_PickleUsingNameMixin"]
BASES = {
    "_BaseGenericAlias": "_Final",
    "_GenericAlias": "_BaseGenericAlias" if has("ALIAS_CLASS_TREE") else "_Final",
    "_SpecialGenericAlias": "_NotIterable _BaseGenericAlias",
    "_CallableType _TupleType _DeprecatedGenericAlias": "_SpecialGenericAlias",
    "_CallableGenericAlias _UnionGenericAlias _AnnotatedAlias": "_NotIterable _GenericAlias",
    "_LiteralGenericAlias _ConcatenateGenericAlias _UnpackGenericAlias": "_GenericAlias",
    "_VariadicGenericAlias": "_GenericAlias",
    "_SpecialForm": "_Final _NotIterable" if has("ALIAS_CLASS_TREE") else _VARIABLE,
    "_LiteralSpecialForm _TypedCacheSpecialForm": "_SpecialForm",
    "TypeVar ParamSpec": " ".join([_VARIABLE, *_VARIABLE_MIXINS]),
    "TypeVarTuple": _VARIABLE + " _PickleUsingNameMixin",
    "ParamSpecArgs ParamSpecKwargs": _VARIABLE,
    "_Immutable _TypeVarLike _BoundVarianceMixin _PickleUsingNameMixin": "",
}


class _Final:
    __slots__ = ("__weakref__",)

    def __init_subclass__(cls, **keywords: Any) -> None:
        if cls.__module__ != "typing":
            refuse("subclassing one of typing's own classes")


made: dict[str, type] = {"_Final": _Final}
if has("HINTS_UNPACK"):
    made["_NotIterable"] = type("_NotIterable", (), {"__slots__": (), "__iter__": None})


def namespace_of(methods: type) -> dict[str, Any]:
    namespace = dict(vars(methods))
    del namespace["__dict__"], namespace["__weakref__"]
    for value in namespace.values():
        if is_function(value) and value.__qualname__.startswith(methods.__qualname__):
            unnamed(value)
    return namespace


def class_named(name: str, methods: type) -> Any:
    if name not in made:
        bases = row_for(name, BASES).split()
        bases = [class_named(base, methods) for base in bases if base != "_NotIterable" or has("HINTS_UNPACK")]
        namespace = namespace_of(methods)
        if name.endswith("Alias"):
            namespace["__dict__"] = property(lambda alias: refuse("a typing alias's __dict__"))
        made[name] = type(name, tuple(bases), namespace)
    return made[name]


def variable_class(name: str, methods: type) -> Any:
    """TypeVar and its kin, which were rewritten in C for 3.12."""
    if has("NATIVE_TYPE_VARIABLES"):
        return native(name, (), namespace_of(methods), name=f"typing.{name}")
    if has("GENERIC_META"):
        from _typing_old_forms import TypingMeta, _TypingBase

        return TypingMeta(name, (_TypingBase,), {**namespace_of(methods), "__slots__": ()})
    return class_named(name, methods)
