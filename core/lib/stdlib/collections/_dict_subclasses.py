"""collections.OrderedDict and defaultdict. Both keep their items, in order, in the dict that they are.

CPython's OrderedDict keeps its order in a list of nodes, and finds a key's node by a lookup of its own. The key's
hooks can count those lookups, so they are made here too, and their results dropped.
"""

from __future__ import annotations

from _methods import MISSING, comparisons, filled_with, guarded_repr, own_iterator, shown_name
from _model import (
    allocate,
    end_entry,
    find_entry,
    has,
    has_type,
    lookup,
    native,
    native_base,
    refuse,
    retyped_view,
    store_entry,
    take_entry,
    type_name,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections"
value_of: Any = dict.__getitem__


class OrderedIterator(metaclass=native, name="odict_iterator"):
    __iter__ = own_iterator

    def __next__(self: Any) -> Any:
        # The end is known one step ahead, so a change made at the last item goes unnoticed.
        if not self.__left:
            raise StopIteration
        self.__left -= 1
        if self.__changes != self.__owner.__changes:
            self.__left = 0
            raise RuntimeError("OrderedDict mutated during iteration")
        if not self.__owner.__size:
            raise RuntimeError("OrderedDict changed size during iteration")
        key = next(self.__items)
        value = value_of(self.__owner, key)
        if self.__part is dict.keys:
            return key
        value = value_of(self.__owner, key)
        return value if self.__part is dict.values else (key, value)


def iterate(owner: Any, part: Any = dict.keys, backwards: bool = False) -> Any:
    if owner.__size != dict.__len__(owner):
        refuse("an OrderedDict that was changed through dict's methods")
    self = allocate(OrderedIterator)
    self.__owner, self.__changes, self.__left, self.__part = owner, owner.__changes, owner.__size, part
    self.__items = reversed(keys_of(owner)) if backwards else dict.__iter__(owner)
    return self


def keys_of(self: Any) -> list[Any]:
    return list(dict.keys(self))


def view_method(part: Any) -> Any:
    class View(metaclass=native, name="odict_" + part.__name__):
        def __iter__(self: Any) -> Any:
            return iterate(self.__owner, part)

        def __reversed__(self: Any) -> Any:
            return iterate(self.__owner, part, True)

    def method(self: Any) -> Any:
        view = retyped_view(View, part(self))
        view.__owner = self
        return view

    return method


def fill(self: Any, source: Any = (), /, **keywords: Any) -> None:
    if type(source) is not dict and hasattr(source, "keys"):
        for key in source.keys():
            self[key] = source[key]
    else:
        for pair in map(tuple, source.items() if hasattr(source, "items") else source):
            if len(pair) != 2:
                raise unworded(ValueError)
            self[pair[0]] = pair[1]
    for key, value in keywords.items():
        self[key] = value


def equal_in_order(self: Any, other: Any) -> bool:
    return dict.__eq__(self, other) and (not has_type(other, OrderedDict) or keys_of(self) == keys_of(other))


def compared_orders(self: Any, other: Any, is_equality: bool) -> Any:
    return is_equality and has_type(other, dict) and (equal_in_order(self, other), True)


def merged(self: Any, left: Any, right: Any, *factory: Any) -> Any:
    if not (has_type(left, dict) and has_type(right, dict)):
        return NotImplemented
    result = type(self)(*factory, left)
    update: Any = dict.update if factory else fill
    update(result, right)
    return result


def store(self: Any, key: Any, code: int, value: Any) -> None:
    before = dict.__len__(self)
    store_entry(self, key, code, value)
    find_entry(self, key, code)
    if dict.__len__(self) > before:
        self.__size += 1
        self.__changes += 1


def remove(self: Any, key: Any, code: int) -> Any:
    entry = find_entry(self, key, code) and take_entry(self, key, code)
    if not entry:
        raise KeyError(key)
    self.__size -= 1
    self.__changes += 1
    return entry[2]


def popped(self: Any, key: Any, code: int, default: Any = MISSING) -> Any:
    """Before 3.11 a subclass's own methods do the work."""
    entry = find_entry(self, key, code)
    if entry and has("ORDERED_POP_USES_OVERRIDES"):
        find_entry(self, key, code)
    if has("ORDERED_POP_USES_OVERRIDES") and type(self) is not OrderedDict:
        if key in self:
            default = self[key]
            del self[key]
    elif entry:
        return remove(self, key, code)
    if default is MISSING:
        raise KeyError(key)
    return default


class OrderedDict(metaclass=native):
    __changes = __size = 0
    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(compared_orders)
    __init__ = update = fill
    keys, values, items = map(view_method, (dict.keys, dict.values, dict.items))
    fromkeys: Any = classmethod(filled_with)

    def __setitem__(self, key: Any, value: Any) -> None:
        store(self, key, hash(key), value)

    def __delitem__(self, key: Any) -> None:
        remove(self, key, hash(key))

    def __iter__(self) -> Any:
        return iterate(self)

    def __reversed__(self) -> Any:
        return iterate(self, dict.keys, True)

    @guarded_repr
    def __repr__(self: Any) -> str:
        if not len(self):
            return type(self).__name__ + "()"
        if has("ORDERED_REPR_AS_DICT"):
            return f"{type(self).__name__}({dict(self)})"
        if type(self) is OrderedDict:
            pairs = [(key, self[key]) for key in keys_of(self)]
        else:
            pairs = list(self.items())
        return f"{type(self).__name__}({pairs})"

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
        if has("ORDERED_CLEAR_MUTATES"):
            self.__changes += self.__size
        self.__size = 0

    def copy(self: Any) -> Any:
        result = type(self)()
        for key, value in list(dict.items(self)):
            result[key] = value if type(self) is OrderedDict else self[key]
        return result

    def move_to_end(self: Any, key: Any, last: bool = True) -> None:
        end = end_entry(self, last)
        if end and key is end[0]:
            return
        entry = end and find_entry(self, key, hash(key))
        if not entry:
            raise KeyError(key)
        if entry[0] is not end[0]:
            behind = []
            take_entry(self, *entry[:2])
            while not last and (end := end_entry(self, True)):
                behind.append(take_entry(self, *end[:2]))
            for each in entry, *behind[::-1]:
                store_entry(self, *each)
            self.__is_reordered = True
            self.__changes += 1

    def pop(self, key: Any, default: Any = MISSING) -> Any:
        return popped(self, key, hash(key), default)

    def popitem(self, last: bool = True) -> Any:
        entry = end_entry(self, last)
        if not entry:
            raise KeyError("dictionary is empty")
        return entry[0], popped(self, *entry[:2])

    def setdefault(self: Any, key: Any, default: Any = None) -> Any:
        if type(self) is OrderedDict:
            if (value := dict.get(self, key, MISSING)) is not MISSING:
                return value
        elif key in self:
            return self[key]
        self[key] = default
        return default


class defaultdict(metaclass=native):
    __default_factory: Any = None

    def __init__(self: Any, factory: Any = None, /, *items: Any, **named: Any) -> None:
        if factory is not None and not callable(factory):
            raise TypeError("first argument must be callable or None")
        self.__default_factory = factory
        dict.__init__(self, *items, **named)

    def __missing__(self: Any, key: Any) -> Any:
        if self.__default_factory is None:
            raise KeyError(key)
        value = self.__default_factory()
        if has("DEFAULTDICT_SETS_DEFAULT"):
            return dict.setdefault(self, key, value)
        self[key] = value
        return value

    def __repr__(self: Any) -> str:
        # CPython marks the factory as being printed before it asks, so one that looks for that mark shows as "...".
        factory = self.__default_factory
        base = native_base(type(factory))
        is_partial = type_name(base) == "functools.partial"
        if lookup(base, "__len__") or (is_partial and type(factory) is not base):
            refuse("printing a defaultdict with this kind of factory")
        items = dict.__repr__(self)
        return f"{shown_name(self, 'defaultdict')}({'...' if is_partial else show_factory(factory)}, {items})"

    def __reduce__(self: Any) -> Any:
        return (
            type(self),
            () if self.__default_factory is None else (self.__default_factory,),
            None,
            None,
            iter(self.items()),
        )

    def copy(self) -> Any:
        return type(self)(self.__default_factory, self)

    __copy__ = copy

    def __or__(self, other: Any) -> Any:
        return merged(self, self, other, self.__default_factory)

    def __ror__(self, other: Any) -> Any:
        return merged(self, other, self, self.__default_factory)


show_factory = guarded_repr(repr)
