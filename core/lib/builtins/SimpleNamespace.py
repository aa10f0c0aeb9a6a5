"""`types.SimpleNamespace`: attributes and nothing else."""

from _methods import arguments_text
from _model import has, has_type, native, own_dict, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SimpleNamespace(metaclass=native, name="types.SimpleNamespace"):
    __printing = False

    def __init__(self, /, *args: Any, **attributes: Any) -> None:
        if len(args) > has("NAMESPACE_TAKES_MAPPING"):
            raise unworded(TypeError)
        own_dict(self).update(*args, **attributes)

    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type_name(type(self))
        if self.__printing:
            return f"{name}(...)"
        fields = own_dict(self)
        self.__printing = True
        try:
            keys = sorted(fields) if has("NAMESPACE_REPR_SORTED") else fields
            shown = {key: fields[key] for key in keys if has_type(key, str) and key}
            return f"{name}({arguments_text((), shown)})"
        finally:
            self.__printing = False

    def __eq__(self, other: object) -> Any:
        return own_dict(self) == own_dict(other) if has_type(other, SimpleNamespace) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return own_dict(self) != own_dict(other) if has_type(other, SimpleNamespace) else NotImplemented

    def __reduce__(self) -> Any:
        return type(self), (), own_dict(self)
