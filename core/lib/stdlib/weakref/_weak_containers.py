"""The containers of weakref. They hold their items for good, and refuse to show one that may have been freed."""

from __future__ import annotations

from collections.abc import MutableMapping, MutableSet
from weakref import alive, ref

from _methods import class_getitem, is_referable, name_functions, referable
from _model import find_entry, has, preregister, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "weakref"


def holds(items: dict[Any, Any], key: Any) -> bool:
    """The caller holds `key`, but an equal key that is another object may be gone."""
    entry = is_referable(key) and find_entry(items, key, hash(key))
    return bool(entry and (entry[0] is key or alive(entry[0])))


class WeakSet:
    __module__ = "_weakrefset"
    __hash__: Any = None
    __dict__ = unmodelled("the __dict__ of this library object")
    __class_getitem__ = class_getitem

    def __init__(self, data: Any = None) -> None:
        self.__items: dict[Any, None] = {}
        if data is not None:
            self.update(data)

    def __iter__(self) -> Any:
        yield from alive(*self.__items)

    def __len__(self) -> int:
        return len(alive(*self.__items))

    def __contains__(self, item: Any) -> bool:
        return holds(self.__items, item)

    def add(self, item: Any) -> None:
        if not holds(self.__items, referable(item)):
            self.__items[item] = None

    def discard(self, item: Any) -> None:
        self.__items.pop(referable(item), None)

    def remove(self, item: Any) -> None:
        if not holds(self.__items, referable(item)):
            raise KeyError(ref(item))
        del self.__items[item]

    def update(self, other: Any) -> None:
        for item in other:
            self.add(item)

    def clear(self) -> None:
        self.__items.clear()


def weak_mapping(name: str, weak_part: Any) -> Any:
    """`weak_part` is dict.keys or dict.values."""
    keys_are_weak = weak_part is dict.keys

    def contents(self: Any) -> Any:
        alive(*weak_part(self.__items))
        return self.__items

    class WeakMapping(MutableMapping):
        __qualname__ = name
        __dict__ = unmodelled("the __dict__ of this library object")

        def __init__(self, other: Any = (), /, **named: Any) -> None:
            self.__items: dict[Any, Any] = {}
            self.data = unmodelled("the data of a weak dictionary")
            WeakMapping.update(self, other, **named)

        def __contains__(self, key: Any) -> bool:
            if keys_are_weak:
                return holds(self.__items, key)
            return key in self.__items and bool(alive(self.__items[key]))

        def __getitem__(self, key: Any) -> Any:
            if not WeakMapping.__contains__(self, referable(key) if keys_are_weak else key):
                raise KeyError(ref(key) if keys_are_weak else key)
            return self.__items[key]

        def __setitem__(self, key: Any, value: Any) -> None:
            referable(key if keys_are_weak else value)
            # Had the old entry been freed, the new one would go to the end.
            WeakMapping.__contains__(self, key)
            self.__items[key] = value

        def __delitem__(self, key: Any) -> None:
            WeakMapping.__getitem__(self, key)
            del self.__items[key]

        def __len__(self) -> int:
            return len(contents(self))

        def keys(self) -> Any:
            yield from contents(self)

        def values(self) -> Any:
            yield from contents(self).values()

        def items(self) -> Any:
            yield from contents(self).items()

        def get(self, key: Any, default: Any = None) -> Any:
            return (
                self.__items[key]
                if WeakMapping.__contains__(self, referable(key) if keys_are_weak else key)
                else default
            )

        def setdefault(self, key: Any, default: Any = None) -> Any:
            if not WeakMapping.__contains__(self, key):
                WeakMapping.__setitem__(self, key, default)
            return self.__items[key]

        def pop(self, key: Any, *default: Any) -> Any:
            if default:
                WeakMapping.get(self, key)
            else:
                WeakMapping.__getitem__(self, key)
            return self.__items.pop(key, *default)

        def update(self, other: Any = None, /, **named: Any) -> None:
            for key, value in dict(other or (), **named).items():
                WeakMapping.__setitem__(self, key, value)

        def clear(self) -> None:
            self.__items.clear()

        def __repr__(self) -> str:
            return f"<{type(self).__name__} at {id(self):#x}>"

        __iter__ = keys

    WeakMapping.__name__ = name
    return name_functions(WeakMapping)


WeakValueDictionary = weak_mapping("WeakValueDictionary", dict.values)
WeakKeyDictionary = weak_mapping("WeakKeyDictionary", dict.keys)

if has("WEAK_SET_IS_REGISTERED"):
    preregister(MutableSet, WeakSet)
