"""contextlib: context managers made from generators, and a few ready-made ones."""

from __future__ import annotations

from abc import ABC, abstractmethod

from _methods import class_getitem, name_functions
from _model import globals_of, has, has_type
from _structural import needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def __lazy__(name: str) -> Any:
    return globals_of("_exit_stack" if "Stack" in name else "_generator_contexts")[name]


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


class closing(AbstractContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class aclosing(AbstractAsyncContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    async def __aenter__(self) -> Any:
        return self.thing

    async def __aexit__(self, *details: object) -> None:
        await self.thing.aclose()


_NULL_BASES: Any = (AbstractContextManager,)
if has("NULLCONTEXT_IS_ASYNC"):
    _NULL_BASES += (AbstractAsyncContextManager,)


class nullcontext(*_NULL_BASES):
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass

    async def __aenter__(self) -> Any:
        return self.enter_result

    async def __aexit__(self, *details: object) -> None:
        pass


class suppress(AbstractContextManager):
    def __init__(self, *exceptions: Any) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        if kind is None:
            return None if has("SUPPRESS_SPLITS_GROUPS") else False
        if issubclass(kind, self._exceptions):
            return True
        if not (has("SUPPRESS_SPLITS_GROUPS") and has_type(error, BaseExceptionGroup)):
            return False
        rest = error.split(self._exceptions)[1]
        if rest is not None:
            raise rest
        return True


def _swap_stream(name: str, replacement: Any) -> Any:
    """Puts the replacement in `sys`, and gives back the stream that was there."""
    import sys

    displaced = getattr(sys, name)
    setattr(sys, name, replacement)
    return displaced


class _RedirectStream(AbstractContextManager):
    """Entering swaps a stream of `sys` for the target, and leaving swaps it back. Blocks on one object may nest."""

    def __init__(self, new_target: Any) -> None:
        vars(self).update(_new_target=new_target, _old_targets=[])

    def __enter__(self) -> Any:
        self._old_targets.append(_swap_stream(self._stream, self._new_target))
        return self._new_target

    def __exit__(self, *details: object) -> None:
        _swap_stream(self._stream, self._old_targets.pop())


class redirect_stdout(_RedirectStream):
    _stream = "stdout"


class redirect_stderr(_RedirectStream):
    _stream = "stderr"
