"""The container ABCs, in the order CPython creates them: an ABC's search follows that order."""

from abc import ABCMeta, abstractmethod
from collections import ABC_NAMES  # type: ignore[attr-defined]

from _methods import MISSING, anonymous, class_getitem, name_functions
from _model import has, message, native_type, preregister
from _structural import needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


__all__ = list(ABC_NAMES)
if has("BYTE_STRING_UNLISTED"):
    __all__.remove("ByteString")
if has("BUFFER_ABC"):
    __all__.append("Buffer")


def _register(abc: type, type_names: str) -> None:
    """Skips the types that this version lacks."""
    for cls in map(native_type, type_names.split()):
        if cls:
            preregister(abc, cls)


def _thrown(kind: Any, error: Any, traceback: Any) -> Any:
    """What `throw` raises for its three arguments."""
    if traceback is None:
        return kind if error is None else error
    return (kind() if error is None else error).with_traceback(traceback)


def _close(running: Any, noun: str) -> None:
    try:
        running.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError(f"{noun} ignored GeneratorExit")


@name_functions
class Hashable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __hash__(self) -> Any:
        return 0

    __subclasshook__ = needs("__hash__")


@name_functions
class Awaitable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __await__(self) -> Any:
        yield

    __subclasshook__ = needs("__await__")
    __class_getitem__ = class_getitem


@name_functions
class Coroutine(Awaitable):
    __slots__ = ()

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    def close(self) -> None:
        _close(self, "coroutine")

    __subclasshook__ = needs("__await__", "send", "throw", "close")


@name_functions
class AsyncIterable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __aiter__(self) -> Any:
        abstract: Any = AsyncIterator
        return abstract()

    __subclasshook__ = needs("__aiter__")
    __class_getitem__ = class_getitem


@name_functions
class AsyncIterator(AsyncIterable):
    __slots__ = ()

    @abstractmethod
    async def __anext__(self) -> Any:
        raise StopAsyncIteration

    def __aiter__(self) -> Any:
        return self

    __subclasshook__ = needs("__anext__", "__aiter__")


@name_functions
class AsyncGenerator(AsyncIterator):
    __slots__ = ()

    async def __anext__(self) -> Any:
        return await self.asend(None)

    @abstractmethod
    async def asend(self, value: Any) -> Any:
        raise StopAsyncIteration

    @abstractmethod
    async def athrow(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    async def aclose(self) -> None:
        try:
            await self.athrow(GeneratorExit)
        except (GeneratorExit, StopAsyncIteration):
            return
        raise RuntimeError("asynchronous generator ignored GeneratorExit")

    __subclasshook__ = needs("__aiter__", "__anext__", "asend", "athrow", "aclose")


@name_functions
class Iterable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __iter__(self) -> Any:
        yield from ()

    __subclasshook__ = needs("__iter__")
    __class_getitem__ = class_getitem


@name_functions
class Iterator(Iterable):
    __slots__ = ()

    @abstractmethod
    def __next__(self) -> Any:
        raise StopIteration

    def __iter__(self) -> Any:
        return self

    __subclasshook__ = needs("__iter__", "__next__")


@name_functions
class Reversible(Iterable):
    __slots__ = ()

    @abstractmethod
    def __reversed__(self) -> Any:
        yield from ()

    __subclasshook__ = needs("__reversed__", "__iter__")


@name_functions
class Generator(Iterator):
    __slots__ = ()

    def __next__(self: Any) -> Any:
        return self.send(None)

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    def close(self) -> None:
        _close(self, "generator")

    __subclasshook__ = needs("__iter__", "__next__", "send", "throw", "close")


@name_functions
class Sized(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __len__(self) -> Any:
        return 0

    __subclasshook__ = needs("__len__")


@name_functions
class Container(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __contains__(self, x: Any) -> Any:
        return False

    __subclasshook__ = needs("__contains__")
    __class_getitem__ = class_getitem


@name_functions
class Collection(Sized, Iterable, Container):
    __slots__ = ()
    __subclasshook__ = needs("__len__", "__iter__", "__contains__")


if has("BUFFER_ABC"):

    @name_functions
    class Buffer(metaclass=ABCMeta):
        __slots__ = ()

        @abstractmethod
        def __buffer__(self, flags: int, /) -> Any:
            raise NotImplementedError

        __subclasshook__ = needs("__buffer__")


@name_functions
class Callable(metaclass=ABCMeta):
    __slots__ = ()

    @abstractmethod
    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return False

    __subclasshook__ = needs("__call__")

    @classmethod
    @anonymous
    def __class_getitem__(cls, item: Any) -> Any:
        from _abc_callable import callable_alias

        return callable_alias(cls, item)


def _comparison(compare: Any) -> Any:
    """A set comparison, which declines anything but another Set."""
    return lambda self, other: compare(self, other) if isinstance(other, Set) else NotImplemented


def _operation(members: Any, as_set: bool = False) -> Any:
    """A set operator. `members` gives the result's items; `as_set` lets it search the operand."""

    def operate(self: Any, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        if as_set and not isinstance(other, Set):
            other = self._from_iterable(other)
        return self._from_iterable(members(self, other))

    return operate


def _within(part: Any, whole: Any) -> bool:
    return all(item in whole for item in part)


def _without(items: Any, excluded: Any) -> Any:
    return (item for item in items if item not in excluded)


@name_functions
class Set(Collection):
    __slots__ = ()
    __le__ = _comparison(lambda a, b: len(a) <= len(b) and _within(a, b))
    __lt__ = _comparison(lambda a, b: len(a) < len(b) and a.__le__(b))
    __gt__ = _comparison(lambda a, b: len(a) > len(b) and a.__ge__(b))
    __ge__ = _comparison(lambda a, b: len(a) >= len(b) and _within(b, a))
    __eq__ = _comparison(lambda a, b: len(a) == len(b) and a.__le__(b))

    @classmethod
    def _from_iterable(cls: Any, it: Any) -> Any:
        return cls(it)

    __and__ = __rand__ = _operation(lambda a, b: (item for item in b if item in a))

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)

    __or__ = __ror__ = _operation(lambda a, b: (item for side in (a, b) for item in side))
    __sub__ = _operation(_without, True)
    __rsub__ = _operation(lambda a, b: _without(b, a), True)

    def __xor__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        operand = other if isinstance(other, Set) else self._from_iterable(other)
        return (self - operand) | (operand - self)

    __rxor__ = __xor__


def _drain(remove_one: Any, when_empty: type[Exception]) -> None:
    try:
        while True:
            remove_one()
    except when_empty:
        pass


class MutableSet(Set):
    __slots__ = ()

    @abstractmethod
    def add(self, value: Any) -> Any:
        raise NotImplementedError

    @abstractmethod
    def discard(self, value: Any) -> Any:
        raise NotImplementedError

    def remove(self: Any, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self: Any) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        _drain(self.pop, KeyError)

    def __ior__(self: Any, it: Any) -> Any:
        for value in it:
            self.add(value)
        return self

    def __iand__(self: Any, it: Any) -> Any:
        for value in self - it:
            self.discard(value)
        return self

    def __ixor__(self: Any, it: Any) -> Any:
        if it is self:
            self.clear()
            return self
        for value in it if isinstance(it, Set) else self._from_iterable(it):
            toggle = self.discard if value in self else self.add
            toggle(value)
        return self

    def __isub__(self: Any, it: Any) -> Any:
        if it is self:
            self.clear()
        else:
            for value in it:
                self.discard(value)
        return self


def _value_or(mapping: Any, key: Any, default: Any = MISSING) -> Any:
    try:
        return mapping[key]
    except KeyError:
        return default


def _same(found: Any, wanted: Any) -> Any:
    return found is wanted or found == wanted


class Mapping(Collection):
    __slots__ = ()
    __abc_tpflags__ = 64  # lets a mapping pattern match

    @abstractmethod
    def __getitem__(self, key: Any) -> Any:
        raise KeyError

    def get(self, key: Any, default: Any = None) -> Any:
        return _value_or(self, key, default)

    def __contains__(self, key: object) -> bool:
        return _value_or(self, key) is not MISSING

    def keys(self) -> Any:
        return KeysView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Mapping):
            return dict(self.items()) == dict(other.items())
        return NotImplemented

    __reversed__ = None


class MappingView(Sized):
    __slots__ = ("_mapping",)

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{self.__class__.__name__}({self._mapping!r})"

    __class_getitem__ = class_getitem


@name_functions
class KeysView(MappingView, Set):
    __slots__ = ()
    _from_iterable: Any = classmethod(lambda cls, it: set(it))

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        yield from self._mapping


@name_functions
class ItemsView(MappingView, Set):
    __slots__ = ()
    _from_iterable: Any = classmethod(lambda cls, it: set(it))

    def __contains__(self, item: Any) -> Any:
        key, value = item
        found = _value_or(self._mapping, key)
        return found is not MISSING and _same(found, value)

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield key, self._mapping[key]


_values_bases: Any = (MappingView, Collection) if has("VALUES_ARE_COLLECTION") else (MappingView,)


class ValuesView(*_values_bases):
    __slots__ = ()

    def __contains__(self, value: object) -> bool:
        return any(_same(self._mapping[key], value) for key in self._mapping)

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield self._mapping[key]


class MutableMapping(Mapping):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, key: Any, value: Any) -> Any:
        raise KeyError

    @abstractmethod
    def __delitem__(self, key: Any) -> Any:
        raise KeyError

    def pop(self: Any, key: Any, default: Any = MISSING) -> Any:
        value = self[key] if default is MISSING else _value_or(self, key)
        if value is MISSING:
            return default
        del self[key]
        return value

    def popitem(self: Any) -> Any:
        for key in self:
            return key, MutableMapping.pop(self, key)
        raise KeyError

    def clear(self) -> None:
        _drain(self.popitem, KeyError)

    def update(self: Any, other: Any = (), /, **kwds: Any) -> None:
        pairs = other
        if isinstance(other, Mapping):
            pairs = ((key, other[key]) for key in other)
        elif hasattr(other, "keys"):
            pairs = ((key, other[key]) for key in other.keys())
        for source in (pairs, kwds.items()):
            for key, value in source:
                self[key] = value

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        value = _value_or(self, key)
        if value is MISSING:
            value = self[key] = default
        return value


def _positions(sequence: Any, index: int = 0, stop: int | None = None) -> Any:
    """Each index with its item, until `stop` or an IndexError."""
    while stop is None or index < stop:
        try:
            item = sequence[index]
        except IndexError:
            return
        yield index, item
        index += 1


class Sequence(Reversible, Collection):
    __slots__ = ()
    __abc_tpflags__ = 32  # lets a sequence pattern match

    @abstractmethod
    def __getitem__(self, index: Any) -> Any:
        raise IndexError

    def __iter__(self) -> Any:
        for _, item in _positions(self):
            yield item

    def __contains__(self, value: object) -> bool:
        return any(_same(item, value) for item in self)

    def __reversed__(self: Any) -> Any:
        for index in range(len(self) - 1, -1, -1):
            yield self[index]

    def index(self: Any, value: Any, start: int = 0, stop: int | None = None) -> Any:
        if start is not None and start < 0:
            start = max(start + len(self), 0)
        if stop is not None and stop < 0:
            stop += len(self)
        for index, item in _positions(self, start, stop):
            if _same(item, value):
                return index
        raise ValueError

    def count(self, value: Any) -> int:
        return sum(1 for item in self if _same(item, value))


def _warn_of_byte_string() -> None:
    from warnings import warn

    warn(message("BYTE_STRING_DEPRECATED"), DeprecationWarning)


class _DeprecateByteStringMeta(ABCMeta):
    def __new__(cls, name: str, bases: Any, namespace: Any) -> Any:
        if name != "ByteString":
            _warn_of_byte_string()
        return super().__new__(cls, name, bases, namespace)

    def __instancecheck__(cls, instance: object) -> bool:
        _warn_of_byte_string()
        return super().__instancecheck__(instance)


_byte_string_meta: Any = _DeprecateByteStringMeta if has("BYTE_STRING_WARNS") else ABCMeta


class ByteString(Sequence, metaclass=_byte_string_meta):
    __slots__ = ()


class MutableSequence(Sequence):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, index: Any, value: Any) -> Any:
        raise IndexError

    @abstractmethod
    def __delitem__(self, index: Any) -> Any:
        raise IndexError

    @abstractmethod
    def insert(self, index: Any, value: Any) -> Any:
        raise IndexError

    def append(self: Any, value: Any) -> None:
        self.insert(len(self), value)

    def clear(self) -> None:
        _drain(self.pop, IndexError)

    def reverse(self: Any) -> None:
        last = len(self) - 1
        for index in range((last + 1) // 2):
            self[index], self[last - index] = self[last - index], self[index]

    def extend(self, values: Any) -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self: Any, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self: Any, value: Any) -> None:
        del self[self.index(value)]

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


def _ask_about(abc: type, type_names: str) -> None:
    """CPython registers these too, but finds that they pass already. All that is left of it is a cached yes."""
    for cls in map(native_type, type_names.split()):
        issubclass(cls, abc)


_ask_about(Coroutine, "coroutine")
_ask_about(AsyncGenerator, "async_generator")
_ask_about(Generator, "generator")
_ask_about(Iterator, "str_ascii_iterator" if native_type("str_ascii_iterator") else "str_iterator")
_ask_about(
    Iterator,
    "bytes_iterator bytearray_iterator dict_keyiterator dict_valueiterator dict_itemiterator list_iterator "
    "list_reverseiterator range_iterator longrange_iterator set_iterator tuple_iterator zip",
)
_register(Set, "frozenset")
_register(MutableSet, "set")
_register(Mapping, "mappingproxy FrameLocalsProxy frozendict")
_register(KeysView, "dict_keys")
_register(ItemsView, "dict_items")
_register(ValuesView, "dict_values")
_register(MutableMapping, "dict")
_register(Sequence, "tuple str range memoryview")
if has("BYTES_REGISTERED_AS_SEQUENCE"):
    _register(Sequence, "bytes")
_register(ByteString, "bytes bytearray")
_register(MutableSequence, "list bytearray collections.deque")


# By the time that a program has this module, CPython has loaded these children of its ABCs, and a search asks them too.
class _Environ(MutableMapping):
    __module__ = "os"


class _OrderedDictKeysView(KeysView):
    __module__ = "collections"


class _OrderedDictItemsView(ItemsView):
    __module__ = "collections"


class _OrderedDictValuesView(ValuesView):
    __module__ = "collections"


# isort: off
from _chain_map import ChainMap  # noqa: E402
from _wrappers import UserDict, UserList  # noqa: E402
from _user_string import UserString  # noqa: E402


def __getattr__(name: str) -> Any:
    """3.15 hands out ByteString only on request."""
    if name != "ByteString":
        raise AttributeError(f"module 'collections.abc' has no attribute {name!r}")
    _warn_of_byte_string()
    return ByteString
