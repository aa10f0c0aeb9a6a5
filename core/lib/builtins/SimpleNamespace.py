"""`types.SimpleNamespace`: attributes and nothing else."""

from _methods import arguments_text
from _model import has, has_type, native, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SimpleNamespace(metaclass=native, name="types.SimpleNamespace"):
    __printing = False

    def __init__(self, /, *args: Any, **attributes: Any) -> None:
        if len(args) > has("NAMESPACE_TAKES_MAPPING"):
            raise unworded(TypeError)
        self.__dict__.update(*args, **attributes)

    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type_name(type(self))
        if self.__printing:
            return f"{name}(...)"
        fields = self.__dict__
        self.__printing = True
        try:
            keys = sorted(fields) if has("NAMESPACE_REPR_SORTED") else fields
            return f"{name}({arguments_text((), {key: fields[key] for key in keys})})"
        finally:
            self.__printing = False

    def __eq__(self, other: object) -> Any:
        return self.__dict__ == other.__dict__ if has_type(other, SimpleNamespace) else NotImplemented

    __ne__ = object.__ne__

    def __reduce__(self) -> Any:
        return type(self), (), self.__dict__
