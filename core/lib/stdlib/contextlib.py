"""contextlib: context managers made from generators, and a few ready-made ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import has_unknown_doc, update_wrapper

from _methods import class_getitem
from _model import has, has_type, lookup, refuse, unmodelled
from _structural import needs, stubs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AbstractContextManager(ABC):
    if has("CONTEXT_ABCS_HAVE_SLOTS"):
        __slots__ = ()

    def __enter__(self) -> Any:
        return self

    locals().update(stubs("AbstractContextManager", "__exit__"))

    __class_getitem__ = class_getitem
    __subclasshook__ = needs("__enter__", "__exit__")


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


class ContextDecorator:
    def _recreate_cm(self) -> Any:
        """A subclass that can be entered only once gives a new manager here."""
        return self

    def __call__(self, func: Any) -> Any:
        return update_wrapper(lambda *args, **named: call_inside(self._recreate_cm(), func, args, named), func)


def call_inside(manager: Any, function: Any, args: Any, named: Any) -> Any:
    with manager:
        return function(*args, **named)


def generator_methods() -> dict[str, Any]:
    """Those that later moved to a base class; the catalog shows them where each version has them."""

    def __init__(self: Any, func: Any, args: Any, kwds: Any) -> None:
        self.gen = func(*args, **kwds)
        self.func, self.args, self.kwds = func, args, kwds
        is_unknown = has_unknown_doc(func) or getattr(func, "__doc__", None) is None
        self.__doc__ = lookup(type(self), "__doc__") if is_unknown else func.__doc__

    return {"__init__": __init__, "_recreate_cm": lambda self: type(self)(self.func, self.args, self.kwds)}


class _GeneratorContextManagerBase:
    locals().update(generator_methods())


GENERATOR_BASES: Any = (_GeneratorContextManagerBase, AbstractContextManager, ContextDecorator)


class _GeneratorContextManager(*GENERATOR_BASES if has("CONTEXT_BASE_CLASSES") else GENERATOR_BASES[:0:-1]):
    locals().update(generator_methods())

    def __enter__(self) -> Any:
        if has("CONTEXT_BASE_CLASSES"):
            del self.args, self.kwds, self.func
        for first_yielded in self.gen:
            return first_yielded
        raise RuntimeError("generator didn't yield") from None

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> Any:
        if kind is not None and error is None:
            error = kind()
        try:
            next(self.gen) if kind is None else self.gen.throw(error)
        except StopIteration as stop:
            return kind is not None and stop is not error
        except BaseException as raised:
            # A StopIteration comes back out of a generator as the cause of a RuntimeError.
            if raised is not error and not (has_type(error, StopIteration) and raised.__cause__ is error):
                raise
            return False
        try:
            raise RuntimeError("generator didn't stop" + ("" if kind is None else " after throw()"))
        finally:
            if has("CONTEXT_CLOSES_GENERATOR"):
                self.gen.close()


def contextmanager(func: Any) -> Any:
    manager: Any = _GeneratorContextManager
    return update_wrapper(lambda *args, **named: manager(func, args, named), func)


class closing(AbstractContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class nullcontext(AbstractContextManager, *[AbstractAsyncContextManager] * has("NULLCONTEXT_IS_ASYNC")):
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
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


class _RedirectStream(AbstractContextManager):
    def __init__(self, new_target: Any) -> None:
        self._new_target = new_target
        self._old_targets: list[Any] = []

    def __enter__(self) -> Any:
        import sys

        self._old_targets.append(getattr(sys, self._stream))
        setattr(sys, self._stream, self._new_target)
        return self._new_target

    def __exit__(self, *details: object) -> None:
        import sys

        setattr(sys, self._stream, self._old_targets.pop())


class redirect_stdout(_RedirectStream):
    _stream = "stdout"


class redirect_stderr(_RedirectStream):
    _stream = "stderr"


def stack_methods() -> dict[str, Any]:
    """Those that ExitStack later left to a base class."""

    def __init__(self: Any) -> None:
        self.__exits, self._exit_callbacks = [], unmodelled("the callbacks of an ExitStack")

    def pop_all(self: Any) -> Any:
        heir = type(self)()
        heir.__exits, self.__exits = self.__exits, []
        return heir

    def push(self: Any, exit: Any) -> Any:
        method = getattr(type(exit), "__exit__", None)
        self.__exits.append(exit if method is None else lambda *details: method(exit, *details))
        return exit

    def enter_context(self: Any, cm: Any) -> Any:
        cls = type(cm)
        if not (hasattr(cls, "__enter__") and hasattr(cls, "__exit__")):
            refuse("ExitStack.enter_context() of what is no context manager")
        value = cls.__enter__(cm)
        push(self, cm)
        return value

    def callback(self: Any, function: Any, /, *args: Any, **keywords: Any) -> Any:
        def run(*details: object) -> None:
            function(*args, **keywords)

        self.__exits.append(run)
        return function

    return locals()


class _BaseExitStack:
    locals().update(stack_methods())


class ExitStack(*[_BaseExitStack] * has("CONTEXT_BASE_CLASSES"), AbstractContextManager):
    __exits: list[Any]

    locals().update(stack_methods())

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *details: Any) -> Any:
        import sys

        first, handled = details[1], sys.exc_info()[1]
        while self.__exits:
            try:
                if self.__exits.pop()(*details):
                    details = None, None, None
            except BaseException as error:
                relink(error, handled, details[1])
                details = type(error), error, error.__traceback__
        error = details[1]
        if error is first or error is None:
            return error is not first
        context = error.__context__
        try:
            raise error
        finally:
            error.__context__ = context

    def close(self) -> None:
        self.__exit__(None, None, None)


def relink(error: Any, handled: Any, previous: Any) -> None:
    """Chains `error` to `previous`, as if each exit had run in a `with` statement of its own."""
    while error.__context__ not in (None, previous, handled):
        error = error.__context__
    if (
        error.__context__ is handled
        and error is not previous
        and (handled is not None or has("EXIT_STACK_LINKS_ALWAYS"))
    ):
        error.__context__ = previous
