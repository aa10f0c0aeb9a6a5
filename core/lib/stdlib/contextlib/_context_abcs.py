"""The ABCs of context managers, which accept whatever has the two methods."""

from abc import ABC, abstractmethod

from _methods import class_getitem, name_functions
from _model import has
from _structural import needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "contextlib"


@name_functions
class AbstractContextManager(ABC):
    if has("CONTEXT_ABCS_HAVE_SLOTS"):
        __slots__ = ()

    def __enter__(self) -> Any:
        return self

    @abstractmethod
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> Any:
        return None

    __class_getitem__ = class_getitem
    __subclasshook__ = needs("__enter__", "__exit__")


@name_functions
class AbstractAsyncContextManager(ABC):
    if has("CONTEXT_ABCS_HAVE_SLOTS"):
        __slots__ = ()

    async def __aenter__(self) -> Any:
        return self

    @abstractmethod
    async def __aexit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> Any:
        return None

    __class_getitem__ = class_getitem
    __subclasshook__ = needs("__aenter__", "__aexit__")
