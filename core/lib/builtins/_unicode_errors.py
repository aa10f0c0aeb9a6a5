"""What UnicodeEncodeError and UnicodeDecodeError share."""

from __future__ import annotations

from _model import native, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def attach(name: str, verb: str, kind: type, unit: str, show: Callable[[Any], str]) -> None:
    class Error(metaclass=native, name=name):
        def __init__(self: Any, /, *args: Any) -> None:
            if len(args) != 5:
                raise TypeError(f"function takes exactly 5 arguments ({len(args)} given)")
            if tuple(map(type, args)) != (str, kind, int, int, str):
                refuse(f"{name} with arguments of other types")
            BaseException.__init__(self, *args)
            self.__encoding, self.__object, self.__start, self.__end, self.__reason = args

        def __str__(self: Any) -> str:
            start, last = self.start, self.end - 1
            is_one = 0 <= start == last < len(self.object)
            what = f" {show(self.object[start])} in position {start}" if is_one else f"s in position {start}-{last}"
            return f"'{self.encoding}' codec can't {verb} {unit}{what}: {self.reason}"
