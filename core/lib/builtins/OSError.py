"""OSError, which turns into the subclass for its error number."""

from __future__ import annotations

from _model import allocate, has_type, lookup, native, native_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The numbers are those of Linux.
SUBCLASSES = {
    "Permission": (1, 13),
    "FileNotFound": (2,),
    "ProcessLookup": (3,),
    "Interrupted": (4,),
    "ChildProcess": (10,),
    "BlockingIO": (11, 114, 115),
    "FileExists": (17,),
    "NotADirectory": (20,),
    "IsADirectory": (21,),
    "BrokenPipe": (32, 108),
    "ConnectionAborted": (103,),
    "ConnectionReset": (104,),
    "Timeout": (110,),
    "ConnectionRefused": (111,),
}


def is_overridden(cls: type, name: str) -> bool:
    return type(lookup(cls, name)) is not type(vars(OSError)[name])


def fill(self: Any, args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    if 2 <= len(args) <= 5:
        self.__errno, self.__strerror, filename, _, filename2 = (*args, None, None, None)[:5]
        self.__is_numbered = True
        if filename is not None:
            if type(self) is BlockingIOError:
                refuse("BlockingIOError with three arguments")
            self.__filename, self.__filename2, args = filename, filename2, args[:2]
    BaseException.__init__(self, *args, **keywords)


class Error(metaclass=native, name="OSError"):
    __errno = __strerror = __filename = __filename2 = None
    __is_numbered = __is_filled = False

    def __new__(cls: Any, /, *args: Any, **keywords: Any) -> Any:
        if cls is OSError and 2 <= len(args) <= 5 and has_type(args[0], int):
            for name, numbers in SUBCLASSES.items():
                if args[0] in numbers:
                    cls = native_type(name + "Error")
        self = allocate(cls)
        # A subclass that overrides only __init__ decides there what the arguments are.
        if is_overridden(cls, "__new__") or not is_overridden(cls, "__init__"):
            fill(self, args, keywords)
            self.__is_filled = True
        return self

    def __init__(self, /, *args: Any, **keywords: Any) -> None:
        if not self.__is_filled:
            fill(self, args, keywords)

    def __str__(self: Any) -> str:
        is_numbered = self.__is_numbered or (self.__errno is not None and self.__strerror is not None)
        if not is_numbered and self.__filename is None:
            return BaseException.__str__(self)
        text = f"[Errno {self.__errno!s}] {self.__strerror!s}"
        if self.__filename is None:
            return text
        text += f": {self.__filename!r}"
        return text if self.__filename2 is None else f"{text} -> {self.__filename2!r}"

    @property
    def characters_written(self) -> int:
        raise AttributeError("characters_written")
