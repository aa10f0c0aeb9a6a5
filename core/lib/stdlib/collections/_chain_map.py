"""collections.ChainMap: several mappings, read as one and written through the first."""

from __future__ import annotations

from collections.abc import Mapping, MutableMapping

from _methods import guarded_repr, name_functions
from _model import has, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"


def first_map_error(key: Any) -> KeyError:
    return KeyError(f"Key not found in the first mapping: {key!r}")


@name_functions
class ChainMap(MutableMapping):
    def __init__(self, *maps: Any) -> None:
        self.maps = [*maps] or [{}]

    def __missing__(self, key: Any) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: Any) -> Any:
        for layer in self.maps:
            try:
                return layer[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        try:
            del self.maps[0][key]
        except KeyError:
            raise first_map_error(key)

    def __contains__(self, key: Any) -> bool:
        return any(key in layer for layer in self.maps)

    def __iter__(self) -> Any:
        if has("CHAINMAP_ITERATES_A_SET"):
            return iter(set().union(*self.maps))
        return iter({key: None for layer in self.maps[::-1] for key in layer})

    def __len__(self) -> int:
        return len({key for layer in self.maps for key in layer})

    def __bool__(self) -> bool:
        return any(self.maps)

    @guarded_repr
    def __repr__(self: Any) -> str:
        return f"{self.__class__.__name__}({repr(self.maps)[1:-1]})"

    def __ior__(self, other: Any) -> Any:
        self.maps[0].update(other)
        return self

    def __or__(self, other: Any) -> Any:
        return ChainMap.__ior__(self.copy(), other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return self.__class__({key: layer[key] for layer in [other, *self.maps[::-1]] for key in layer})

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def copy(self) -> Any:
        first, *rest = self.maps
        return self.__class__(first.copy(), *rest)

    __copy__ = copy

    def new_child(self, m: Any = None, **items: Any) -> Any:
        if items and not has("CHAINMAP_CHILD_TAKES_ITEMS"):
            raise unworded(TypeError)
        front = {} if m is None else m
        if items:
            front.update(items)
        return self.__class__(front, *self.maps)

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None, /) -> Any:
        return cls(dict.fromkeys(iterable, value))

    parents = property(lambda self: self.__class__(*self.maps[1:]))

    def pop(self, key: Any, *default: Any) -> Any:
        try:
            return self.maps[0].pop(key, *default)
        except KeyError:
            raise first_map_error(key)

    def popitem(self) -> Any:
        try:
            return self.maps[0].popitem()
        except KeyError:
            raise KeyError("No keys found in the first mapping.")

    def clear(self) -> None:
        self.maps[0].clear()
