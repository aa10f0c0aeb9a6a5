"""ImportError, with its message, module name and path."""

from __future__ import annotations

from _model import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Error(metaclass=native, name="ImportError"):
    __msg: Any = None
    __name = __path = __msg

    def __init__(self: Any, /, *args: Any, name: Any = None, path: Any = None) -> None:
        BaseException.__init__(self, *args)
        self.__msg, self.__name, self.__path = args[0] if len(args) == 1 else None, name, path

    def __str__(self: Any) -> Any:
        return self.__msg if type(self.__msg) is str else BaseException.__str__(self)

    def __repr__(self: Any) -> str:
        fields = [f"{name}={value!r}" for name in ("name", "path") if (value := getattr(self, name)) is not None]
        return BaseException.__repr__(self)[:-1] + ", " * bool(self.args and fields) + ", ".join(fields) + ")"
