"""The exceptions of asyncio, which have moved between modules and changed their bases."""

from __future__ import annotations

import builtins

from _model import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _error_class(name: str, module: str, base: type) -> Any:
    return type(name, (base,), {"__module__": module})


if has("ASYNCIO_HAS_OWN_ERRORS"):
    CancelledError = _error_class("CancelledError", "asyncio.exceptions", BaseException)
    InvalidStateError = _error_class("InvalidStateError", "asyncio.exceptions", Exception)
    TimeoutError: Any = builtins.TimeoutError
    if not has("ASYNCIO_HAS_TASK_GROUPS"):
        TimeoutError = _error_class("TimeoutError", "asyncio.exceptions", Exception)
else:
    _Error = _error_class("Error", "concurrent.futures._base", Exception)
    CancelledError = _error_class("CancelledError", "concurrent.futures._base", _Error)
    InvalidStateError = _error_class("InvalidStateError", "asyncio.base_futures", _Error)
    TimeoutError = _error_class("TimeoutError", "concurrent.futures._base", _Error)

QueueEmpty = _error_class("QueueEmpty", "asyncio.queues", Exception)
QueueFull = _error_class("QueueFull", "asyncio.queues", Exception)
