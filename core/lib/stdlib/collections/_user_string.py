"""collections.UserString: each method passes its work to the real string in `data`."""

from __future__ import annotations

from collections.abc import Sequence

from _methods import comparisons, name_functions
from _model import has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"


def text_of(value: Any) -> Any:
    return value.data if isinstance(value, UserString) else value


def forwarded(name: str, wraps_result: bool = False, unwraps_arguments: bool = False) -> Any:
    """A method that calls its namesake on `data`."""

    def method(self: Any, /, *args: Any, **options: Any) -> Any:
        if options and name not in ("format", "split", "rsplit"):
            refuse(f"UserString.{name}() with keywords")
        if unwraps_arguments:
            args = tuple(map(text_of, args))
        result = getattr(self.data, name)(*args, **options)
        return self.__class__(result) if wraps_result else result

    return method


def plain(names: str) -> list[Any]:
    return [forwarded(name) for name in names.split()]


def wrapping(names: str) -> list[Any]:
    return [forwarded(name, wraps_result=True) for name in names.split()]


@name_functions
class UserString(Sequence):
    def __init__(self, seq: Any) -> None:
        self.data = seq if isinstance(seq, str) else str(text_of(seq))

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(lambda a, b, _: (a.data, text_of(b)))
    __repr__, __str__, __len__, __hash__, __getnewargs__ = plain("__repr__ __str__ __len__ __hash__ __getnewargs__")
    __getitem__, __mod__ = wrapping("__getitem__ __mod__")

    isalnum, isalpha, isascii, isdecimal, isdigit = plain("isalnum isalpha isascii isdecimal isdigit")
    isidentifier, islower, isnumeric, isprintable = plain("isidentifier islower isnumeric isprintable")
    isspace, istitle, isupper, startswith, endswith = plain("isspace istitle isupper startswith endswith")
    partition, rpartition, split, rsplit, splitlines = plain("partition rpartition split rsplit splitlines")
    format, format_map, join = plain("format format_map join")
    capitalize, casefold, lower, swapcase, title, upper = wrapping("capitalize casefold lower swapcase title upper")
    center, ljust, rjust, zfill, expandtabs = wrapping("center ljust rjust zfill expandtabs")
    strip, lstrip, rstrip, translate = wrapping("strip lstrip rstrip translate")

    __contains__ = forwarded("__contains__", unwraps_arguments=True)
    count = forwarded("count", unwraps_arguments=True)
    find = forwarded("find", unwraps_arguments=True)
    rfind = forwarded("rfind", unwraps_arguments=True)
    index = forwarded("index", unwraps_arguments=has("USERSTRING_INDEX_UNWRAPS"))
    rindex = forwarded("rindex", unwraps_arguments=has("USERSTRING_INDEX_UNWRAPS"))
    replace = forwarded("replace", wraps_result=True, unwraps_arguments=True)
    removeprefix = forwarded("removeprefix", wraps_result=True, unwraps_arguments=True)
    removesuffix = forwarded("removesuffix", wraps_result=True, unwraps_arguments=True)

    def encode(self, encoding: Any = "utf-8", errors: Any = "strict") -> Any:
        encoded = self.data.encode(encoding or "utf-8", errors or "strict")
        return encoded if has("USERSTRING_ENCODES_TO_BYTES") else self.__class__(encoded)

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __complex__(self) -> complex:
        return complex(self.data)

    def __add__(self, other: Any) -> Any:
        return self.__class__(self.data + str(text_of(other)))

    def __radd__(self, other: Any) -> Any:
        return self.__class__(str(other) + self.data)

    def __mul__(self, n: int) -> Any:
        return self.__class__(self.data * n)

    __rmul__ = __mul__
