"""collections.OrderedDict and defaultdict. Both keep their items, in order, in the dict that they are."""

from __future__ import annotations

from _methods import MISSING, check_hashable, check_unwatched, comparisons, guarded_repr, is_a
from _model import allocate, dict_end, has, native, refuse, retyped_view, stored_key, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__name__ = "collections"
len_of: Any = dict.__len__


class OrderedIterator(metaclass=native, name="odict_iterator"):
    __owner: Any
    __items: Any
    __left: int
    __changes: int

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        # The end is known one step ahead, so a change made at the last item goes unnoticed.
        if not self.__left:
            raise StopIteration
        self.__left -= 1
        if self.__changes != self.__owner.__changes:
            self.__left = 0
            raise RuntimeError("OrderedDict mutated during iteration")
        return next(self.__items)


def iterate(owner: Any, part: Any, backwards: bool = False) -> Any:
    if owner.__size != len_of(owner):
        refuse("an OrderedDict that was changed through dict's methods")
    iterator = allocate(OrderedIterator)
    iterator.__owner, iterator.__changes, iterator.__left = owner, owner.__changes, len_of(owner)
    iterator.__items = reversed(list(part(owner))) if backwards else iter(part(owner))
    return iterator


def view_method(part: Any) -> Any:
    class View(metaclass=native, name="odict_" + part.__name__):
        __owner: Any

        def __iter__(self) -> Any:
            return iterate(self.__owner, part)

        def __reversed__(self) -> Any:
            return iterate(self.__owner, part, True)

    def method(self: Any) -> Any:
        view = retyped_view(View, part(self))
        view.__owner = self
        return view

    return method


def fill(self: Any, source: Any = (), /, **named: Any) -> None:
    if hasattr(source, "keys"):
        for key in source.keys():  # noqa: SIM118
            self[key] = source[key]
    else:
        for pair in source.items() if hasattr(source, "items") else source:
            pair = tuple(pair)  # noqa: PLW2901
            if len(pair) != 2:
                raise unworded(ValueError)
            self[pair[0]] = pair[1]
    for key, value in named.items():
        self[key] = value


def compare_in_order(self: Any, other: Any, operator: Any) -> Any:
    wanted = operator(0, 0)
    is_ordering = operator(0, 1) != operator(1, 0)
    if is_ordering or not is_a(other, dict):
        return NotImplemented
    equal = dict.__eq__(self, other)
    if equal and is_a(other, OrderedDict):
        equal = list(dict.keys(self)) == list(dict.keys(other))
    return equal == wanted


def merged(self: Any, left: Any, right: Any, *first: Any) -> Any:
    if not (is_a(left, dict) and is_a(right, dict)):
        return NotImplemented
    result = type(self)(*first, left)
    update: Any = dict.update if first else fill
    update(result, right)
    return result


def uses_overrides(self: Any) -> bool:
    return type(self) is not OrderedDict and has("ORDERED_POP_USES_OVERRIDES")


class OrderedDict(metaclass=native):
    __changes = __size = 0

    locals().update(comparisons("OrderedDict", compare_in_order))
    __init__ = update = fill
    keys, values, items = map(view_method, (dict.keys, dict.values, dict.items))

    def __changed(self, size_before: int) -> None:
        growth = len_of(self) - size_before
        self.__size += growth
        self.__changes += abs(growth)

    def __setitem__(self: Any, key: Any, value: Any) -> None:
        check_hashable(key)
        check_unwatched(key, "OrderedDict")
        before = len_of(self)
        dict.__setitem__(self, key, value)
        self.__changed(before)

    def __delitem__(self: Any, key: Any) -> None:
        check_hashable(key)
        dict.__delitem__(self, key)
        self.__changed(len_of(self) + 1)

    def __iter__(self) -> Any:
        return iterate(self, dict.keys)

    def __reversed__(self) -> Any:
        return iterate(self, dict.keys, True)

    @guarded_repr("OrderedDict")
    def __repr__(self: Any) -> str:
        if not len(self):
            return type(self).__name__ + "()"
        return f"{type(self).__name__}({dict(self) if has('ORDERED_REPR_AS_DICT') else list(self.items())})"

    def __reduce__(self: Any) -> Any:
        from _reduce import state_of

        return type(self), (), state_of(self), None, iter(self.items())

    def __or__(self, other: Any) -> Any:
        return merged(self, self, other)

    def __ror__(self, other: Any) -> Any:
        return merged(self, other, self)

    def __ior__(self, other: Any) -> Any:
        fill(self, other)
        return self

    def clear(self: Any) -> None:
        dict.clear(self)
        self.__changed(self.__size)

    def copy(self: Any) -> Any:
        result = type(self)()
        for key in list(dict.keys(self)):
            result[key] = self[key]
        return result

    @classmethod
    def fromkeys(cls: Any, iterable: Iterable[Any], value: Any = None) -> Any:
        result = cls()
        for key in iterable:
            result[key] = value
        return result

    def move_to_end(self: Any, key: Any, last: bool = True) -> None:
        stored = stored_key(self, key)
        if stored is dict_end(self, last):
            return
        items = [(stored, dict.pop(self, stored))]
        if not last:
            items += dict.items(self)
            dict.clear(self)
        dict.update(self, items)
        self.__is_reordered = True
        self.__changes += 1

    def pop(self: Any, key: Any, default: Any = MISSING) -> Any:
        check_hashable(key)
        if uses_overrides(self):
            if key in self:
                default = self[key]
                del self[key]
        elif dict.__contains__(self, key):
            default = dict.pop(self, key)
            self.__changed(len_of(self) + 1)
        if default is MISSING:
            raise KeyError(key)
        return default

    def popitem(self: Any, last: bool = True) -> Any:
        if not len_of(self):
            raise KeyError("dictionary is empty")
        key = dict_end(self, last)
        return key, OrderedDict.pop(self, key)

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        check_hashable(key)
        if key in self:
            return self[key]
        self[key] = default
        return default


class defaultdict(metaclass=native):
    __factory: Any = None

    def __init__(self: Any, factory: Any = None, /, *items: Any, **named: Any) -> None:
        if factory is not None and not callable(factory):
            raise TypeError("first argument must be callable or None")
        self.__factory = factory
        dict.__init__(self, *items, **named)

    @property
    def default_factory(self) -> Any:
        return self.__factory

    @default_factory.setter
    def default_factory(self, factory: Any) -> None:
        self.__factory = factory

    def __missing__(self: Any, key: Any) -> Any:
        if self.__factory is None:
            raise KeyError(key)
        value = self.__factory()
        if has("DEFAULTDICT_SETS_DEFAULT"):
            return dict.setdefault(self, key, value)
        self[key] = value
        return value

    def __repr__(self: Any) -> str:
        name = type(self).__name__ if has("SUBCLASS_NAME_IN_REPR") else "defaultdict"
        items = dict.__repr__(self)
        return f"{name}({show_factory(self.__factory)}, {items})"

    def __reduce__(self: Any) -> Any:
        return type(self), () if self.__factory is None else (self.__factory,), None, None, iter(self.items())

    def copy(self) -> Any:
        return type(self)(self.__factory, self)

    __copy__ = copy

    def __or__(self, other: Any) -> Any:
        return merged(self, self, other, self.__factory)

    def __ror__(self, other: Any) -> Any:
        return merged(self, other, self, self.__factory)


show_factory = guarded_repr("defaultdict")(repr)
