"""memoryview: a flat view of all of a bytes or bytearray object."""

from __future__ import annotations

from _binary import SHARED, compared_texts, iterate, text_of
from _methods import checked_index, comparisons
from _model import allocate, has_type, native, refuse, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _base(view: Any) -> Any:
    """The builtin type of what is viewed: a subclass's own methods are not consulted."""
    return bytes if has_type(view.__obj, bytes) else bytearray


def _checked(view: Any, key: Any) -> Any:
    if type(key) in (slice, tuple, type(...)):
        refuse("slicing a memoryview")
    return checked_index(key, len(view), "memoryview: invalid slice key", "index out of bounds on dimension 1")


class MemoryView(metaclass=native, name="memoryview"):
    __obj: Any

    def __new__(cls, object: Any) -> Any:
        if text_of(object) is None:
            raise TypeError(f"memoryview: a bytes-like object is required, not '{type_name(type(object))}'")
        self = allocate(cls)
        self.__obj = object.__obj if type(object) is cls else object
        self.__obj.__viewed = True
        return self

    def __repr__(self) -> str:
        return f"<memory at {id(self):#x}>"

    def __len__(self) -> Any:
        return _base(self).__len__(self.__obj)

    def __getitem__(self, key: Any, /) -> Any:
        return _base(self).__getitem__(self.__obj, _checked(self, key))

    def __setitem__(self, key: Any, value: Any, /) -> None:
        if self.readonly:
            raise TypeError("cannot modify read-only memory")
        if type(value) is not int or not 0 <= value < 256:
            refuse("storing anything but a byte in a memoryview")
        bytearray.__setitem__(self.__obj, _checked(self, key), value)

    def __iter__(self) -> Any:
        return iterate("memory_iterator", _base(self).__iter__(self.__obj))

    def __hash__(self) -> int:
        if not self.readonly:
            raise ValueError("cannot hash writable memoryview object")
        return bytes.__hash__(self.__obj)

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda self, other, equality: equality and compared_texts(self, other, True)
    )
    hex = SHARED["hex"]
    __format, __itemsize, __ndim = "B", 1, 1
    readonly = property(lambda self: _base(self) is bytes)
    nbytes = property(len)
    shape = property(lambda self: (len(self),))

    def tobytes(self: Any, /, order: str = "C") -> bytes:
        return bytes(self)

    def tolist(self: Any) -> list[int]:
        return list(self)
