"""UserDict and UserList: containers that keep a real dict or list in `data`, so that a subclass sees every change."""

from __future__ import annotations

from collections.abc import MutableMapping, MutableSequence

from _methods import comparisons, filled_with, name_functions, unnamed
from _model import has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"


def shallow_copy(self: Any) -> Any:
    twin = self.__class__.__new__(self.__class__)
    vars(twin).update(vars(self), data=vars(self)["data"].copy())
    return twin


def items_of(value: Any) -> Any:
    return value.data if isinstance(value, UserDict) else value


@name_functions
class UserDict(MutableMapping):
    def __init__(self, source: Any = None, /, **items: Any) -> None:
        if "dict" in items and has("USERDICT_TAKES_DICT_KEYWORD"):
            refuse("UserDict(dict=...)")
        self.data: Any = {}
        if source is not None:
            self.update(source)
        if items:
            self.update(items)

    __copy__ = shallow_copy

    def __repr__(self) -> str:
        return repr(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __iter__(self) -> Any:
        return iter(self.data)

    def __contains__(self, key: Any) -> bool:
        return key in self.data

    def __setitem__(self, key: Any, item: Any) -> None:
        self.data[key] = item

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __getitem__(self, key: Any) -> Any:
        if key in self.data:
            return self.data[key]
        cls: Any = self.__class__
        if not hasattr(cls, "__missing__"):
            raise KeyError(key)
        return cls.__missing__(self, key)

    def __or__(self, other: Any) -> Any:
        other = items_of(other)
        return self.__class__(self.data | other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        other = items_of(other)
        return self.__class__(other | self.data) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: Any) -> Any:
        self.data |= items_of(other)
        return self

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def popitem(self) -> Any:
        return self.data.popitem()

    def copy(self) -> Any:
        if self.__class__ is UserDict:
            return self.__class__(self.data)
        import copy

        # A subclass sees each item go into the copy.
        items, self.data = self.data, {}
        try:
            twin = copy.copy(self)
        finally:
            self.data = items
        twin.update(self)
        return twin

    fromkeys: Any = classmethod(filled_with)


def list_of(value: Any) -> Any:
    return value.data if isinstance(value, UserList) else value


@name_functions
class UserList(MutableSequence):
    def __init__(self, initlist: Any = None) -> None:
        self.data: Any = [] if initlist is None else list(list_of(initlist))

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(lambda a, b, _: (a.data, list_of(b)))
    __copy__ = shallow_copy

    def __repr__(self) -> str:
        return repr(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, item: Any) -> bool:
        return item in self.data

    def __setitem__(self, i: Any, item: Any) -> None:
        self.data[i] = item

    def __delitem__(self, i: Any) -> None:
        del self.data[i]

    def __mul__(self, n: int) -> Any:
        return self.__class__(self.data * n)

    __rmul__ = __mul__

    def __getitem__(self, i: Any) -> Any:
        return self.__class__(self.data[i]) if isinstance(i, slice) and has("USERLIST_WRAPS_SLICES") else self.data[i]

    def __add__(self, other: Any) -> Any:
        return self.__class__(self.data + list(list_of(other)))

    def __radd__(self, other: Any) -> Any:
        return self.__class__(list(list_of(other)) + self.data)

    def __iadd__(self, other: Any) -> Any:
        self.data += list_of(other)
        return self

    def __imul__(self, n: int) -> Any:
        self.data *= n
        return self

    def copy(self) -> Any:
        return self.__class__(self)

    def extend(self, other: Any) -> None:
        self.data.extend(list_of(other))

    def append(self, item: Any) -> None:
        self.data.append(item)

    def insert(self, i: Any, item: Any) -> None:
        self.data.insert(i, item)

    def remove(self, item: Any) -> None:
        self.data.remove(item)

    def pop(self, i: Any = -1) -> Any:
        return self.data.pop(i)

    def clear(self) -> None:
        self.data.clear()

    def count(self, item: Any) -> Any:
        return self.data.count(item)

    def index(self, item: Any, *bounds: Any) -> Any:
        return self.data.index(item, *bounds)

    def reverse(self) -> None:
        self.data.reverse()

    def sort(self, /, *args: Any, **options: Any) -> None:
        self.data.sort(*args, **options)


unnamed(shallow_copy)
