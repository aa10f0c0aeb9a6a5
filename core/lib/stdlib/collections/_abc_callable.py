"""`collections.abc.Callable[[int], str]`: a generic alias that keeps its arguments flat."""

from types import GenericAlias

from _model import refuse
from _typing_parts import is_signature, item_repr, signature_repr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections.abc"


class _CallableGenericAlias(GenericAlias):
    __slots__ = ()
    __new__ = GenericAlias.__new__

    def __repr__(self) -> str:
        return f"collections.abc.Callable[{signature_repr(self.__args, item_repr)}]"

    __getitem__ = GenericAlias.__getitem__


def callable_alias(origin: type, item: Any) -> Any:
    if type(item) is tuple and len(item) == 2:
        takes, returns = item
        if type(takes) in (list, tuple):
            return _CallableGenericAlias(origin, (*takes, returns))
        if is_signature(takes):
            return _CallableGenericAlias(origin, item)
    refuse("a malformed Callable[...]")
