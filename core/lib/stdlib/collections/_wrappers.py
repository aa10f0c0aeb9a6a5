"""The classes of collections that wrap other containers: ChainMap, UserDict, UserList and UserString."""

from __future__ import annotations

from collections.abc import Mapping, MutableMapping, MutableSequence, Sequence

from _methods import comparisons, filled_with, guarded_repr, name_functions, unnamed
from _model import has, has_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__name__ = "collections"


def forwards(names: str, rewrap: bool = False) -> dict[str, Any]:
    """Methods that call their namesake on `self.data`, and may wrap the result again."""

    def forward(name: str) -> Any:
        def method(self: Any, /, *args: Any, **options: Any) -> Any:
            if options and name not in ("sort", "format", "split", "rsplit"):
                refuse(f"{type(self).__name__}.{name}() with keywords")
            if has_type(self, UserString) and name in ("__contains__", "count", "find", "replace"):
                args = tuple(map(text_of, args))
            result = getattr(self.data, name)(*args, **options)
            return self.__class__(result) if rewrap else result

        return method

    return {name: forward(name) for name in names.split()}


def shared_methods(unwrap: Callable[[Any], Any]) -> dict[str, Any]:
    """What UserList and UserString have in common."""
    methods = comparisons(lambda self, other, _: (self.data, unwrap(other)))
    methods["__mul__"] = methods["__rmul__"] = lambda self, n: self.__class__(self.data * n)
    return {**methods, **forwards("__repr__ __len__ __contains__ count index")}


def shallow_copy(self: Any) -> Any:
    twin = self.__class__.__new__(self.__class__)
    vars(twin).update(vars(self), data=vars(self)["data"].copy())
    return twin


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
        if items:
            refuse("ChainMap.new_child() with keywords")
        return self.__class__({} if m is None else m, *self.maps)

    parents = property(lambda self: self.__class__(*self.maps[1:]))

    def pop(self, key: Any, *default: Any) -> Any:
        try:
            return self.maps[0].pop(key, *default)
        except KeyError:
            raise first_map_error(key)

    def popitem(self) -> Any:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()


def items_of(value: Any) -> Any:
    return value.data if isinstance(value, UserDict) else value


@name_functions
class UserDict(MutableMapping):
    def __init__(self, source: Any = None, /, **items: Any) -> None:
        if "dict" in items:
            refuse("UserDict(dict=...)")
        self.data: Any = {}
        if source is not None:
            self.update(source)
        if items:
            self.update(items)

    locals().update(forwards("__len__ __setitem__ __delitem__ __iter__ __contains__ __repr__"))
    __copy__ = shallow_copy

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

    locals().update(shared_methods(list_of))
    locals().update(forwards("__setitem__ __delitem__ append insert pop remove clear reverse sort"))
    __copy__ = shallow_copy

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


def text_of(value: Any) -> Any:
    return value.data if isinstance(value, UserString) else value


@name_functions
class UserString(Sequence):
    def __init__(self, seq: Any) -> None:
        self.data = seq if isinstance(seq, str) else str(text_of(seq))

    locals().update(shared_methods(text_of))
    locals().update(
        forwards(
            "__str__ __hash__ __getnewargs__ endswith find format isalnum isalpha isdigit islower isspace isupper "
            "join partition rfind rsplit split splitlines startswith",
        ),
        **forwards(
            "__getitem__ __mod__ capitalize center ljust lower lstrip replace rjust rstrip strip swapcase title upper "
            "zfill",
            rewrap=True,
        ),
    )

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __add__(self, other: Any) -> Any:
        return self.__class__(self.data + str(text_of(other)))

    def __radd__(self, other: Any) -> Any:
        return self.__class__(str(other) + self.data)


unnamed(shallow_copy)
