"""SyntaxError, with the place that it points at."""

from __future__ import annotations

from _model import has, has_type, native, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Error(metaclass=native, name="SyntaxError"):
    __msg: Any = None
    __filename = __lineno = __offset = __text = __end_lineno = __end_offset = __print_file_and_line = __msg

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        BaseException.__init__(self, *args, **keywords)
        if args:
            self.__msg = args[0]
        if len(args) == 2:
            place: Any = tuple(args[1])
            if len(place) not in (4, 6 if has("SYNTAX_ERROR_HAS_END") else 4):
                refuse("SyntaxError with a place of that length")
            self.__filename, self.__lineno, self.__offset, self.__text = place[:4]
            self.__end_lineno, self.__end_offset = place[4:] or (None, None)

    def __str__(self: Any) -> str:
        place = [self.__filename.rpartition("/")[2]] if has_type(self.__filename, str) else []
        if type(self.__lineno) is int:
            place.append(f"line {self.__lineno}")
        return f"{self.__msg!s} ({', '.join(place)})" if place else str(self.__msg)
