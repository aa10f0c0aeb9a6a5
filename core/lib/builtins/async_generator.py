"""The methods of an async generator. Each gives an awaitable that runs it to its next `yield`."""

from __future__ import annotations

from _methods import itself
from _model import allocate, native, native_type, refuse, send_into, throw_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _step(awaitable: Any, resume: Any, *arguments: object) -> Any:
    """What the generator awaits is passed on; what it yields ends the awaitable, as its result."""
    generator = awaitable.__generator
    if awaitable.__state == "done":
        refuse("awaiting one step of an async generator twice")
    is_closing = awaitable.__start == (throw_into, GeneratorExit)
    was_finished = generator.ag_frame is None
    awaitable.__state = "done"
    try:
        value = resume(generator, *arguments)
    except (StopIteration, GeneratorExit) as ending:
        if is_closing:
            raise StopIteration from None
        if type(ending) is GeneratorExit:
            raise
        value = ending
    if generator.ag_await is not None:
        awaitable.__state = "running"
        return value
    if was_finished or generator.ag_frame is None:
        raise StopAsyncIteration
    if is_closing:
        raise RuntimeError("async generator ignored GeneratorExit")
    raise StopIteration if value is None else StopIteration(value)


def _send(self: Any, value: object = None) -> Any:
    if self.__state != "new":
        return _step(self, send_into, value)
    if value is not None or self.__generator.ag_await is not None:
        refuse("driving an async generator in this way")
    return _step(self, *self.__start)


def _throw(self: Any, *exception: object) -> Any:
    return _step(self, throw_into, *exception)


for _name in ("async_generator_asend", "async_generator_athrow"):

    class Awaitable(metaclass=native, name=_name):
        __iter__ = __await__ = itself
        __next__ = send = _send
        throw = _throw


def _awaitable(kind: str, generator: object, *start: object) -> Any:
    awaitable = allocate(native_type(kind))
    awaitable.__generator, awaitable.__start, awaitable.__state = generator, start, "new"
    return awaitable


class async_generator(metaclass=native):
    def asend(self, value: object = None) -> Any:
        return _awaitable("async_generator_asend", self, send_into, value)

    __anext__ = asend

    def athrow(self, *exception: object) -> Any:
        return _awaitable("async_generator_athrow", self, throw_into, *exception)

    def aclose(self) -> Any:
        return _awaitable("async_generator_athrow", self, throw_into, GeneratorExit)
