"""Which function says how a class is called."""

from _methods import is_function
from _model import has, lookup, own_dict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def takes_nothing(self: Any) -> None:
    """Stands for the constructor of `object`."""


def constructor_of(cls: Any) -> Any:
    """None if only CPython's C code could tell."""
    candidates = [lookup(type(cls), "__call__")]
    if has("NEAREST_CONSTRUCTOR_SIGNS"):
        for base in cls.__mro__:
            candidates += [getattr(cls, name) for name in ("__new__", "__init__") if name in own_dict(base)]
    for found in [*candidates, cls.__new__, cls.__init__]:
        if is_function(found):
            return found
    return takes_nothing if cls.__init__ is object.__init__ and cls.__new__ is object.__new__ else None
