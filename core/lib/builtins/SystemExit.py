"""SystemExit, which keeps its arguments as `code`."""

from __future__ import annotations

from _model import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Exit(metaclass=native, name="SystemExit"):
    __code: Any = None

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        BaseException.__init__(self, *args, **keywords)
        if args:
            self.__code = args[0] if len(args) == 1 else args
