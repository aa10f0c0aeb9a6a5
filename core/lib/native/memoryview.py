"""memoryview: a flat view of all of a bytes or bytearray object."""

from __future__ import annotations

from _binary import COMPARISONS, ITERATOR, SHARED, is_index, iterate, text_of
from _model import allocate, has_type, native, refuse, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _base(view: Any) -> Any:
    """The builtin type of what is viewed: a subclass's own methods are not consulted."""
    return bytes if has_type(view.__source, bytes) else bytearray


def _checked(view: Any, key: Any) -> Any:
    if type(key) in (slice, tuple, type(...)):
        refuse("slicing a memoryview")
    if not is_index(key):
        raise TypeError("memoryview: invalid slice key")
    if not -len(view) <= key.__index__() < len(view):
        raise IndexError("index out of bounds on dimension 1")
    return key


class MemoryView(metaclass=native, name="memoryview"):
    __source: Any

    def __new__(cls, object: Any) -> Any:
        if text_of(object) is None:
            raise TypeError(f"memoryview: a bytes-like object is required, not '{type_name(type(object))}'")
        self = allocate(cls)
        self.__source = object.__source if type(object) is cls else object
        self.__source.__viewed = True
        return self

    def __repr__(self) -> str:
        return f"<memory at {id(self):#x}>"

    def __len__(self) -> Any:
        return _base(self).__len__(self.__source)

    def __getitem__(self, key: Any, /) -> Any:
        return _base(self).__getitem__(self.__source, _checked(self, key))

    def __setitem__(self, key: Any, value: Any, /) -> None:
        if self.readonly:
            raise TypeError("cannot modify read-only memory")
        if type(value) is not int or not 0 <= value < 256:
            refuse("storing anything but a byte in a memoryview")
        bytearray.__setitem__(self.__source, _checked(self, key), value)

    def __iter__(self) -> Any:
        # Made here because older versions have neither this method nor the type.
        class MemoryIterator(metaclass=native, name="memory_iterator"):
            locals().update(ITERATOR)

        return iterate(MemoryIterator, _base(self).__iter__(self.__source))

    def __hash__(self) -> int:
        if not self.readonly:
            raise ValueError("cannot hash writable memoryview object")
        return bytes.__hash__(self.__source)

    def __lt__(self, other: object, /) -> Any:
        return NotImplemented

    __le__ = __gt__ = __ge__ = __lt__
    __eq__, __ne__, hex = COMPARISONS["__eq__"], COMPARISONS["__ne__"], SHARED["hex"]
    obj = property(lambda self: self.__source)
    readonly = property(lambda self: _base(self) is bytes)
    nbytes = property(lambda self: len(self))
    shape = property(lambda self: (len(self),))
    format = property(lambda self: "B")
    itemsize = ndim = property(lambda self: 1)

    def tobytes(self: Any, /, order: str = "C") -> bytes:
        return bytes(self)

    def tolist(self: Any) -> list[int]:
        return list(self)
