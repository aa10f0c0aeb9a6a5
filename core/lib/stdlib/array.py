"""array: making, printing and reading arrays of ints and of doubles."""

from __future__ import annotations

from _binary import iterate
from _methods import checked_index, comparisons
from _model import allocate, as_float, as_integer, has, has_type, native, preregister, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SIZES = {"b": 1, "h": 2, "i": 4, "l": 8, "q": 8, "f": 4, "d": 8}


def _item(typecode: str, value: Any) -> Any:
    if typecode in "fd":
        number = as_float(value)
        if typecode == "f" and (number * 256 % 1 or abs(number) > 65536):
            refuse("rounding to a 32-bit float")
        return number
    if typecode in "ILQ" and not has_type(value, int):
        refuse("anything but ints in an unsigned array")
    whole = as_integer(value)
    unsigned = typecode.isupper()
    if (unsigned and whole < 0) or (~whole if whole < 0 else whole) >> 8 * _SIZES[typecode.lower()] - 1 + unsigned:
        raise unworded(OverflowError)
    return whole


def _position(self: Any, key: object, fault: str) -> int:
    if type(key) is slice:
        refuse("slicing an array")
    return checked_index(key, len(self.__items), "", f"array {fault} out of range")


class array(metaclass=native, name="array.array"):
    __typecode: str
    __items: list[Any]

    def __new__(cls, typecode: Any, items: Any = (), /, **options: object) -> Any:
        if (
            options
            or type(typecode) is not str
            or typecode not in tuple("bBhHiIlLqQfd")
            or type(items) in (str, bytes, bytearray)
        ):
            refuse("this kind of array")
        self = allocate(cls)
        self.__typecode, self.__items = typecode, [_item(typecode, value) for value in items]
        return self

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda a, b, _: has_type(b, array) and (a.__items, b.__items)
    )
    itemsize = property(lambda self: _SIZES[self.__typecode.lower()])

    def __repr__(self) -> str:
        name = type(self).__name__ if has("ARRAY_REPR_NAMES_SUBCLASS") else "array"
        return f"{name}('{self.__typecode}'{f', {self.__items}' if self.__items else ''})"

    def __len__(self) -> int:
        return len(self.__items)

    def __iter__(self) -> Any:
        return iterate("array.arrayiterator" if has("ARRAY_ITERATOR_NAMES_MODULE") else "arrayiterator", self.__items)

    def __contains__(self, value: object, /) -> bool:
        return value in self.__items

    def __getitem__(self, key: object, /) -> Any:
        return self.__items[_position(self, key, "index")]

    def __setitem__(self, key: object, value: object, /) -> None:
        self.__items[_position(self, key, "assignment index")] = _item(self.__typecode, value)

    def append(self, value: object, /) -> None:
        self.__items.append(_item(self.__typecode, value))

    def tolist(self) -> list[Any]:
        return self.__items[:]


if has("ARRAY_IS_SEQUENCE"):
    from collections.abc import MutableSequence

    preregister(MutableSequence, array)
