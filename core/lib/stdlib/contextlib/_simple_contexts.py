"""The small ready-made context managers: `closing`, the redirections and `suppress`."""

from _context_abcs import AbstractAsyncContextManager, AbstractContextManager
from _model import has, has_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "contextlib"


class closing(AbstractContextManager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


if has("ASYNC_CONTEXTS_DECORATE"):

    class aclosing(AbstractAsyncContextManager):
        def __init__(self, thing: Any) -> None:
            self.thing = thing

        async def __aenter__(self) -> Any:
            return self.thing

        async def __aexit__(self, *details: object) -> None:
            await self.thing.aclose()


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
