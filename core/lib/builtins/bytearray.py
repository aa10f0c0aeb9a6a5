"""bytearray, kept as a list of ints."""

from __future__ import annotations

from _binary import (
    SHARED,
    appended_text,
    as_byte,
    compared_texts,
    initial_text,
    iterate,
    literal,
    required_text,
    resizable_items,
)
from _methods import checked_index, comparisons, is_index
from _model import allocate, as_size, has, has_type, native, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _key(self: Any, key: Any) -> Any:
    wrong_type = "bytearray indices must be integers or slices, not {}"
    return (
        key if type(key) is slice else checked_index(key, len(self.__items), wrong_type, "bytearray index out of range")
    )


def _bytes_in(source: Any, kind: str) -> list[int]:
    if is_index(source) or has_type(source, str):
        refuse("adding a number or text to a bytearray")
    try:
        return list(map(ord, initial_text(kind, source, ..., ...)))
    except TypeError:
        raise unworded(TypeError) from None


class ByteArray(metaclass=native, name="bytearray", shared=SHARED):
    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(compared_texts)
    __items: list[int]
    __view_count = 0

    def __new__(cls, /, *args: object, **options: object) -> Any:
        self = allocate(cls)
        self.__items = []
        return self

    def __init__(self, source: Any = b"", encoding: Any = ..., errors: Any = ...) -> None:
        resizable_items(self)[:] = map(ord, initial_text("bytearray", source, encoding, errors))

    def __repr__(self) -> str:
        name = type(self).__name__ if has("ARRAY_REPR_NAMES_SUBCLASS") else "bytearray"
        escaped = "'" if has("BYTEARRAY_REPR_ESCAPES_QUOTE") else ""
        return f"{name}({literal(required_text(self), escaped)})"

    __str__ = __repr__

    def __len__(self) -> int:
        return len(self.__items)

    def __iter__(self) -> Any:
        return iterate("bytearray_iterator", self.__items)

    def __getitem__(self, key: Any, /) -> Any:
        found = self.__items[_key(self, key)]
        return bytearray(found) if type(key) is slice else found

    def __setitem__(self, key: Any, value: Any, /) -> None:
        if type(key) is not slice:
            if not has("BYTEARRAY_CHECKS_VALUE_FIRST"):
                key = _key(self, key)
            self.__items[_key(self, key)] = as_byte(value)
        elif key.step is None:
            resizable_items(self)[key] = _bytes_in(value, "bytearray")
        else:
            refuse("assigning to an extended slice of a bytearray")

    def __delitem__(self, key: Any, /) -> None:
        del resizable_items(self)[_key(self, key)]

    def __iadd__(self, other: Any, /) -> Any:
        resizable_items(self).extend(map(ord, appended_text(self, other)))
        return self

    def __imul__(self, count: Any, /) -> Any:
        resizable_items(self)[:] = self.__items * count
        return self

    def append(self, item: object, /) -> None:
        resizable_items(self).append(as_byte(item))

    def extend(self, items: object, /) -> None:
        resizable_items(self).extend(_bytes_in(items, "extend"))

    def insert(self, index: int, item: object, /) -> None:
        resizable_items(self).insert(index, as_byte(item))

    def pop(self, index: int = -1, /) -> int:
        index = as_size(index)
        if not self.__items:
            raise IndexError("pop from empty bytearray")
        return resizable_items(self).pop(index)

    def clear(self) -> None:
        resizable_items(self).clear()

    def reverse(self) -> None:
        self.__items.reverse()

    def copy(self) -> bytearray:
        return bytearray(self.__items)
