"""`IO`, `TextIO` and `BinaryIO`: classes for annotations, which no real stream inherits from."""

from typing import AnyStr, Generic

from _model import has
from _structural import stubs

__name__ = "typing"


class IO(Generic[AnyStr]):
    __slots__ = ()
    locals().update(
        stubs(
            "IO",
            "close fileno flush isatty read readable readline readlines seek seekable tell truncate "
            "writable write writelines __enter__ __exit__" + " closed" * has("GENERIC_META"),
            "mode name" + " closed" * (not has("GENERIC_META")),
        )
    )


class BinaryIO(IO[bytes]):
    __slots__ = ()
    locals().update(stubs("BinaryIO", "write __enter__"))


class TextIO(IO[str]):
    __slots__ = ()
    locals().update(stubs("TextIO", "__enter__", "buffer encoding errors line_buffering newlines"))
