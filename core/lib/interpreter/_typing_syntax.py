"""The typing objects that syntax makes: `X | Y`, `list[int]`, type parameters, `type X = ...`."""

from _model import native_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def generic_alias(cls: type, item: Any) -> Any:
    return native_type("types.GenericAlias")(cls, item)


def union(left: Any, right: Any) -> Any:
    from _typing_union import operate

    return operate(left, right)


def type_var(name: str, bound: Any, constraints: Any, default: Any, kind: str = "TypeVar") -> Any:
    from _typing_variables import declare

    return declare(kind, name, {"bound": bound, "constraints": constraints, "default": default})


def param_spec(name: str, default: Any) -> Any:
    return type_var(name, None, None, default, "ParamSpec")


def type_var_tuple(name: str, default: Any) -> Any:
    return type_var(name, None, None, default, "TypeVarTuple")


def type_alias(name: str, parameters: Any, evaluate: Any) -> Any:
    from _typing_named import new_type_alias

    return new_type_alias(name, parameters, evaluate)


def generic_base(parameters: Any) -> Any:
    from _typing_generic import Generic
    from _typing_parts import unpacked

    return Generic[unpacked(parameters)]
