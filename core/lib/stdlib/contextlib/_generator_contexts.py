"""Context managers that are made from a generator, and that can also decorate a function."""

from __future__ import annotations

from functools import docstring_of, update_wrapper

from _context_abcs import AbstractAsyncContextManager, AbstractContextManager
from _methods import MISSING, unnamed
from _model import has, has_type, lookup, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "contextlib"


class ContextDecorator:
    def _recreate_cm(self) -> Any:
        """A subclass that can be entered only once gives a new manager here."""
        return self

    def __call__(self, func: Any) -> Any:
        def run_inside(*args: Any, **keywords: Any) -> Any:
            with self._recreate_cm():
                return func(*args, **keywords)

        return update_wrapper(run_inside, func)


class AsyncContextDecorator:
    def _recreate_cm(self) -> Any:
        return self

    def __call__(self, func: Any) -> Any:
        async def run_inside(*args: Any, **keywords: Any) -> Any:
            async with self._recreate_cm():
                return await func(*args, **keywords)

        return update_wrapper(run_inside, func)


def start_generator(self: Any, func: Any, args: Any, kwds: Any) -> None:
    self.gen = func(*args, **kwds)
    self.func, self.args, self.kwds = func, args, kwds
    doc = docstring_of(func)
    self.__doc__ = lookup(type(self), "__doc__") if doc is None or doc is MISSING else doc


def fresh_manager(self: Any) -> Any:
    return type(self)(self.func, self.args, self.kwds)


unnamed(start_generator, fresh_manager)


def came_back(raised: BaseException, thrown: BaseException | None) -> bool:
    """Whether the generator let the block's error through. It turns an end of iteration into a RuntimeError."""
    return raised is thrown or (has_type(thrown, StopIteration, StopAsyncIteration) and raised.__cause__ is thrown)


# Releases keep these two methods in different classes. Each is given both, and the catalog shows those that it has.
class _GeneratorContextManagerBase:
    __init__: Any = start_generator
    _recreate_cm = fresh_manager


BASES: Any = ContextDecorator, AbstractContextManager
if has("CONTEXT_BASE_CLASSES"):
    BASES = _GeneratorContextManagerBase, AbstractContextManager, ContextDecorator


class _GeneratorContextManager(*BASES):
    __init__: Any = start_generator
    _recreate_cm = fresh_manager

    def __enter__(self) -> Any:
        if has("CONTEXT_BASE_CLASSES"):
            del self.args, self.kwds, self.func
        try:
            value = next(self.gen)
        except StopIteration:
            raise RuntimeError("generator didn't yield") from None
        return value

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        if kind is not None and error is None:
            error = kind()
        try:
            if kind is None:
                next(self.gen)
            else:
                self.gen.throw(error)
        except StopIteration as stop:
            return kind is not None and stop is not error
        except BaseException as raised:
            if came_back(raised, error):
                return False
            raise
        try:
            raise RuntimeError("generator didn't stop" if kind is None else "generator didn't stop after throw()")
        finally:
            if has("CONTEXT_CLOSES_GENERATOR"):
                self.gen.close()


def contextmanager(func: Any) -> Any:
    manager: Any = _GeneratorContextManager
    return update_wrapper(lambda *args, **keywords: manager(func, args, keywords), func)


if has("CONTEXT_BASE_CLASSES"):
    ASYNC_BASES: Any = _GeneratorContextManagerBase, AbstractAsyncContextManager
    if has("ASYNC_CONTEXTS_DECORATE"):
        ASYNC_BASES += (AsyncContextDecorator,)

    class _AsyncGeneratorContextManager(*ASYNC_BASES):
        async def __aenter__(self) -> Any:
            if not hasattr(self.gen, "athrow"):
                refuse("asynccontextmanager on anything but an async generator function")
            try:
                value = await self.gen.__anext__()
            except StopAsyncIteration:
                raise RuntimeError("generator didn't yield") from None
            return value

        async def __aexit__(self, kind: Any, error: Any, traceback: Any) -> Any:
            if kind is not None and error is None:
                error = kind()
            try:
                await (self.gen.__anext__() if kind is None else self.gen.athrow(error))
            except StopAsyncIteration as stop:
                return kind is not None and stop is not error
            except BaseException as raised:
                if came_back(raised, error):
                    return False
                raise
            refuse("an async context manager that yields twice")

    def asynccontextmanager(func: Any) -> Any:
        manager: Any = _AsyncGeneratorContextManager
        return update_wrapper(lambda *args, **keywords: manager(func, args, keywords), func)
