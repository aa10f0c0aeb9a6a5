"""collections.deque: a list, of which the part before `__start` is spare room."""

from __future__ import annotations

from _methods import checked_index, comparisons, guarded_repr, is_index, own_iterator, shown_name
from _model import allocate, as_index, has, has_type, native, refuse, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__name__ = "collections"
PRIVATE_MODULE = "collections." if has("COLLECTIONS_OWNS_HELPERS") else "_collections."


def iterator_type(name: str, backwards: bool) -> Any:
    class Walk(metaclass=native, name=PRIVATE_MODULE + name):
        __owner: Any
        __changes: int
        __left: int

        __iter__ = own_iterator

        def __length_hint__(self) -> int:
            return self.__left

        def __next__(self) -> Any:
            owner = self.__owner
            if self.__changes != owner.__changes and (self.__left or not backwards):
                self.__left = 0
                raise RuntimeError("deque mutated during iteration")
            if not self.__left:
                raise StopIteration
            self.__left -= 1
            return owner.__items[owner.__start + self.__left if backwards else ~self.__left]

    def start(owner: Any) -> Any:
        walk = allocate(Walk)
        walk.__owner, walk.__changes, walk.__left = owner, owner.__changes, owner.__size()
        return walk

    return start


def compared_items(self: Any, other: Any, is_equality: bool) -> Any:
    return has_type(other, deque) and (self.__list(), other.__list())


class deque(metaclass=native):
    __items: list[Any]
    __start = __changes = 0
    __maxlen: int | None = None
    __takes_only_indexes = True

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(compared_items)
    __iter__ = iterator_type("_deque_iterator", False)
    __reversed__ = iterator_type("_deque_reverse_iterator", True)

    def __new__(cls, *args: Any, **named: Any) -> Any:
        self = allocate(cls)
        self.__items = []
        return self

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not has_type(maxlen, int):
            raise TypeError("an integer is required")
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.__maxlen = maxlen and as_index(maxlen)
        self.__become([])
        deque.extend(self, iterable)

    def __size(self) -> int:
        return len(self.__items) - self.__start

    def __list(self) -> list[Any]:
        return self.__items[self.__start :]

    def __become(self, items: list[Any]) -> None:
        self.__items = items
        self.__start = 0 if self.__maxlen is None else max(len(items) - self.__maxlen, 0)
        self.__changes += 1

    def __position(self, key: Any) -> int:
        place = checked_index(as_index(key), self.__size(), "", "deque index out of range")
        return place if place < 0 else self.__start + place

    def __overflows(self) -> bool:
        self.__changes += 1
        return self.__maxlen is not None and self.__size() > self.__maxlen

    def __take(self) -> None:
        if not self.__size():
            raise IndexError("pop from an empty deque")
        self.__changes += 1

    def __find(self, value: Any, shows_value: bool, method: str, *bounds: int) -> int:
        if len(bounds) > 2:
            raise unworded(TypeError)
        if not all(map(is_index, bounds)):
            raise TypeError("slice indices must be integers or have an __index__ method")
        first, last, *_ = *bounds, None, None
        start, stop, _ = slice(first, last).indices(self.__size())
        changes = self.__changes
        for index in range(start, stop):
            found = [self.__items[self.__start + index]] == [value]
            if changes != self.__changes:
                refuse("changing a deque while it is searched")
            if found:
                return index
        raise ValueError(f"{value!r} is not in deque" if shows_value else f"deque.{method}(x): x not in deque")

    __len__ = __size

    def __bool__(self) -> bool:
        return self.__size() > 0

    def __contains__(self, value: Any) -> bool:
        return any([item] == [value] for item in self.__list())

    def __getitem__(self, index: Any) -> Any:
        return self.__items[self.__position(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.__items[self.__position(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.__items[self.__position(index)]
        self.__changes += 1

    def __add__(self, other: Any) -> Any:
        if not has_type(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type_name(type(other))}") to deque')
        return deque.__iadd__(deque.copy(self), other)

    def __iadd__(self, other: Any) -> Any:
        deque.extend(self, other)
        return self

    def __mul__(self, times: Any) -> Any:
        return deque.__imul__(deque.copy(self), times)

    __rmul__ = __mul__

    def __imul__(self, times: Any) -> Any:
        if as_index(times) != 1 and self.__size():
            self.__become(self.__list() * times)
        return self

    def __show(self: Any) -> str:
        limit = "" if self.__maxlen is None else f", maxlen={self.__maxlen}"
        return f"{shown_name(self, 'deque')}({list(self)}{limit})"

    __repr__ = guarded_repr(__show, "[...]")

    def __reduce__(self) -> Any:
        from _reduce import state_of

        return type(self), () if self.__maxlen is None else ((), self.__maxlen), state_of(self), iter(self)

    def append(self, item: Any, /) -> None:
        self.__items.append(item)
        if self.__overflows():
            self.__start += 1

    def appendleft(self, item: Any, /) -> None:
        if not self.__start:
            self.__start = len(self.__items) + 1
            self.__items[:0] = [None] * self.__start
        self.__start -= 1
        self.__items[self.__start] = item
        if self.__overflows():
            self.__items.pop()

    def pop(self) -> Any:
        self.__take()
        return self.__items.pop()

    def popleft(self) -> Any:
        self.__take()
        self.__start += 1
        return self.__items[self.__start - 1]

    def extend(self, items: Any, /) -> None:
        for item in self.__list() if items is self else items:
            deque.append(self, item)

    def extendleft(self, items: Any, /) -> None:
        for item in self.__list() if items is self else items:
            deque.appendleft(self, item)

    def clear(self) -> None:
        self.__become([])

    def copy(self: Any) -> Any:
        return type(self)(self) if self.__maxlen is None else type(self)(self, self.__maxlen)

    __copy__ = copy

    def count(self, value: Any, /) -> int:
        return self.__list().count(value)

    def index(self, value: Any, /, *bounds: int) -> int:
        return self.__find(value, has("INDEX_ERROR_SHOWS_VALUE"), "index", *bounds)

    def remove(self, value: Any, /) -> None:
        deque.__delitem__(self, self.__find(value, has("DEQUE_REMOVE_SHOWS_VALUE"), "remove"))

    def insert(self, index: int, item: Any, /) -> None:
        if self.__size() == self.__maxlen:
            raise IndexError("deque already at its maximum size")
        self.__become(self.__list())
        self.__items.insert(index, item)

    def reverse(self) -> None:
        # The items change places, which an iterator does not notice.
        self.__items[self.__start :] = self.__list()[::-1]

    def rotate(self, steps: int = 1, /) -> None:
        steps, size = as_index(steps), self.__size()
        if size > 1:
            self.__changes += 1
            for _ in range(abs(steps) % size):
                if steps > 0:
                    deque.appendleft(self, deque.pop(self))
                else:
                    deque.append(self, deque.popleft(self))
