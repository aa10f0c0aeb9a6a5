"""The `__doc__` of a dataclass that has none: its name and signature, written out only if it is read."""

from _annotations import defaults_by_name
from _constructor import constructor_of
from _methods import is_function
from _model import deferred, has, refuse, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "dataclasses"

# Printing one of these runs none of the program's code, and gives the same text at any time.
UNCHANGING = (type(None), bool, int, float, str, bytes, type, type(is_function), type(len))


class Printed(str):
    """A default as it printed when the class was made."""

    def __repr__(self) -> str:
        return str(self)


def describe(name: str, constructor: Any, printed: dict[str, Printed]) -> str:
    from _signature_reading import function_signature, without_first

    try:
        signature = without_first(function_signature(constructor))
    except NameError:
        refuse("the docstring of a dataclass whose annotations are not yet defined")
    parameters = [each.replace(default=printed.get(key, each.default)) for key, each in signature.parameters.items()]
    return name + str(signature.replace(parameters=parameters)).replace(" -> None", "")


def docstring_of(cls: Any) -> Any:
    name, constructor = cls.__name__, constructor_of(cls)
    if constructor is None and not has("DATACLASS_NEEDS_NO_SIGNATURE"):
        refuse("the signature of a builtin")
    if constructor is None or hasattr(constructor, "__wrapped__") or hasattr(cls, "__signature__"):
        return unmodelled("the docstring of this dataclass")
    defaults = defaults_by_name(constructor)
    printed = {key: Printed(repr(value)) for key, value in defaults.items() if type(value) not in UNCHANGING}
    return deferred("__doc__", lambda _: describe(name, constructor, printed))


class _AutoDocstring:
    """From 3.15 CPython waits too."""

    def __get__(self, instance: Any, cls: Any) -> Any:
        cls.__doc__ = docstring_of(cls)
        return cls.__doc__
