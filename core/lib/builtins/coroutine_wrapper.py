"""What `coroutine.__await__()` gives."""

from __future__ import annotations

from _methods import own_iterator
from _model import allocate, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class coroutine_wrapper(metaclass=native):
    __coroutine: Any

    __iter__ = own_iterator

    def __next__(self) -> Any:
        return self.__coroutine.send(None)

    def send(self, value: object) -> Any:
        return self.__coroutine.send(value)

    def throw(self, *exception: object) -> Any:
        return self.__coroutine.throw(*exception)

    def close(self) -> Any:
        return self.__coroutine.close()


def wrap(coroutine: object) -> Any:
    wrapper = allocate(coroutine_wrapper)
    wrapper.__coroutine = coroutine
    return wrapper
