"""itertools. Each of its types is written as a function that checks its arguments and returns a generator."""

from __future__ import annotations

from _methods import MISSING, is_function, is_iterable, named, own_iterator, shown_name
from _model import allocate, as_index, as_size, has, has_type, lookup, native, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any


# These ask their source again after it has ended, and the program's own iterator may then have more.
ASK_AGAIN = "accumulate", "compress", "dropwhile", "filterfalse", "groupby", "starmap", "takewhile"


def is_own_iterator(value: Any) -> bool:
    return is_function(lookup(type(value), "__next__"))


def pull(iterable: Iterable[Any]) -> Iterator[Any]:
    """Asks for the iterator at once, and only once."""
    return (item for item in iterable)


def advance(self: Any) -> Any:
    # A generator, unlike a C iterator, is finished by an exception and cannot be re-entered.
    if self.__busy:
        refuse("resuming an itertools iterator after an error, after its source has ended, or from inside itself")
    self.__busy = True
    try:
        item = next(self.__items, MISSING)
    except RuntimeError as error:
        if has_type(error.__cause__, StopIteration):
            refuse("StopIteration from a function given to itertools")
        raise
    self.__busy = item is MISSING and self.__may_revive
    if item is MISSING:
        raise StopIteration
    return item


def running(cls: Any, items: Iterator[Any]) -> Any:
    self = allocate(cls)
    self.__items, self.__busy, self.__may_revive = items, False, False
    return self


def iterator_type(start: Any) -> Any:
    class Made(metaclass=native, name="itertools." + start.__name__):
        def __new__(cls, *args: Any, **options: Any) -> Any:
            if options and cls is not Made:
                refuse("keyword arguments for a subclass of an itertools type")
            made = running(cls, start(*args, **options))
            made.__may_revive = start.__name__ in ASK_AGAIN and any(map(is_own_iterator, args))
            return made

        __iter__ = own_iterator

        __next__ = advance

        @classmethod
        def from_iterable(cls, iterables: Any, /) -> Any:
            """The catalog shows this only on `chain`."""
            return running(cls, flatten(iterables))

    return Made


def flatten(iterables: Iterable[Any]) -> Iterator[Any]:
    return (item for iterable in iterables for item in iterable)


@iterator_type
def chain(*iterables: Any) -> Iterator[Any]:
    return flatten(iterables)


class count(metaclass=native):
    __next: Any
    __step: Any

    def __new__(cls, start: Any = 0, step: Any = 1) -> Any:
        for number in start, step:
            if not has_type(number, int, float):  # type: ignore[arg-type]
                refuse("itertools.count() of anything but int and float")
        self = allocate(cls)
        self.__next, self.__step = +start, step
        return self

    __iter__ = own_iterator

    def __next__(self) -> Any:
        current = self.__next
        self.__next = current + self.__step
        return current

    def __repr__(self) -> str:
        plain = has_type(self.__step, int) and self.__step == 1
        step = "" if plain else f", {self.__step!r}"
        return f"{shown_name(self, 'count')}({self.__next!r}{step})"


class repeat(metaclass=native):
    __item: Any
    __left: int | None

    def __new__(cls, object: Any, times: Any = MISSING) -> Any:
        self = allocate(cls)
        self.__item, self.__left = object, None if times is MISSING else max(as_size(times), 0)
        return self

    __iter__ = own_iterator

    def __next__(self) -> Any:
        if self.__left == 0:
            raise StopIteration
        if self.__left:
            self.__left -= 1
        return self.__item

    def __length_hint__(self) -> int:
        if self.__left is None:
            raise TypeError("len() of unsized object")
        return self.__left

    def __repr__(self) -> str:
        times = "" if self.__left is None else f", {self.__left}"
        return f"{shown_name(self, 'repeat')}({self.__item!r}{times})"


@iterator_type
def cycle(iterable: Any, /) -> Iterator[Any]:
    def rounds(items: Any) -> Iterator[Any]:
        saved = []
        for item in items:
            saved.append(item)
            yield item
        while saved:
            yield from saved

    return rounds(pull(iterable))


@iterator_type
def accumulate(iterable: Any, func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    def totals(items: Any) -> Iterator[Any]:
        total = next(items, MISSING) if initial is None else initial
        if total is not MISSING:
            yield total
            for item in items:
                total = total + item if func is None else func(total, item)
                yield total

    if initial is not None and not has("ACCUMULATE_INITIAL"):
        raise unworded(TypeError)
    return totals(pull(iterable))


@iterator_type
def compress(data: Any, selectors: Any) -> Iterator[Any]:
    return (item for item, wanted in zip(pull(data), pull(selectors)) if wanted)


@iterator_type
def filterfalse(test: Any, iterable: Any, /) -> Iterator[Any]:
    return (item for item in iterable if not (item if test is None else test(item)))


@iterator_type
def starmap(function: Any, iterable: Any, /) -> Iterator[Any]:
    return (function(*tuple(args)) for args in iterable)


@iterator_type
def takewhile(test: Any, iterable: Any, /) -> Iterator[Any]:
    def leading(items: Any) -> Iterator[Any]:
        for item in items:
            if not test(item):
                return
            yield item

    return leading(pull(iterable))


@iterator_type
def dropwhile(test: Any, iterable: Any, /) -> Iterator[Any]:
    def trailing(items: Any) -> Iterator[Any]:
        for item in items:
            if not test(item):
                yield item
                yield from items

    return trailing(pull(iterable))


@iterator_type
def islice(iterable: Any, first: Any, /, *rest: Any) -> Iterator[Any]:
    def picked(items: Any, wanted: int) -> Iterator[Any]:
        for index, item in enumerate(items) if stop is None else zip(range(max(wanted, stop)), items):
            if index == wanted:
                yield item
                wanted += step or 1

    bounds = slice(first, *rest)
    stop, step = bounds.stop, bounds.step
    for bound, least in (bounds.start, 0), (stop, 0), (step, 1):
        if bound is not None and not hasattr(bound, "__index__"):
            raise unworded(ValueError)
        if bound is not None and not has_type(bound, int):
            refuse("itertools.islice() with bounds that are not ints")
        if bound is not None and bound < least:
            raise unworded(ValueError)
    return picked(pull(iterable), bounds.start or 0)


@iterator_type
def zip_longest(*iterables: Any, fillvalue: Any = None) -> Iterator[Any]:
    def rows(columns: list[Any]) -> Iterator[Any]:
        while True:
            row = [next(column, MISSING) for column in columns]
            if all(item is MISSING for item in row):
                return
            yield tuple(fillvalue if item is MISSING else item for item in row)

    for number, iterable in enumerate(iterables if has("ZIP_NUMBERS_BAD_ARGUMENT") else (), 1):
        if not is_iterable(iterable):
            raise TypeError(f"zip_longest argument #{number} must support iteration")
    return rows([pull(iterable) for iterable in iterables])


def _grouper() -> Iterator[Any]:
    refuse("making an itertools._grouper or _tee")


_grouper, _tee = iterator_type(_grouper), iterator_type(named(_grouper, "_tee"))


@iterator_type
def groupby(iterable: Any, key: Any = None) -> Iterator[Any]:
    items = pull(iterable)
    ahead: list[Any] = []  # The item that was read but not handed out, and its key.
    turn = 0

    def peek() -> bool:
        if not ahead:
            item = next(items, MISSING)
            if item is not MISSING:
                ahead[:] = item, item if key is None else key(item)
        return bool(ahead)

    def group(label: Any, own_turn: int) -> Iterator[Any]:
        while own_turn == turn and peek() and [label] == ahead[1:]:
            del ahead[1]
            yield ahead.pop()
        if own_turn != turn and has("GROUPBY_KEEPS_OLD_GROUPS"):
            refuse("reading a group after itertools.groupby has moved on")

    def groups() -> Iterator[Any]:
        nonlocal turn
        label = MISSING
        while peek():
            if label is not MISSING and [label] == ahead[1:]:
                ahead.clear()
            else:
                label = ahead[1]
                yield label, running(_grouper, group(label, turn))
                turn += 1

    return groups()


def tee(iterable: Any, n: int = 2, /) -> tuple[Any, ...]:
    def branch() -> Iterator[Any]:
        index = 0
        while True:
            if index == len(seen):
                seen.append(next(items, MISSING))
            if seen[index] is MISSING:
                return
            yield seen[index]
            index += 1

    if as_index(n) < 0:
        raise unworded(ValueError)
    if has_type(iterable, _tee):  # type: ignore[arg-type]
        refuse("itertools.tee() of a tee")
    items = pull(iterable if n else ())
    seen: list[Any] = []
    return tuple(running(_tee, branch()) for _ in range(n))


def selections(pools: list[Any], choices: Callable[[list[int]], Any]) -> Iterator[Any]:
    """Takes one item from each pool, in every way: `choices` gives the places that may follow those taken."""
    if not pools:
        yield ()
        return
    taken: list[int] = []
    pending = [iter(choices(taken))]
    while pending:
        place = next(pending[-1], None)
        del taken[len(pending) - 1 :]
        if place is None:
            pending.pop()
            continue
        taken.append(place)
        if len(taken) < len(pools):
            pending.append(iter(choices(taken)))
        else:
            yield tuple([pool[index] for pool, index in zip(pools, taken)])


def copies(pools: list[Any], times: int) -> list[Any]:
    if as_index(times) < 0:
        raise unworded(ValueError)
    return pools * times


@iterator_type
def product(*iterables: Any, repeat: int = 1) -> Iterator[Any]:
    pools = copies([tuple(iterable) for iterable in iterables], repeat)
    return selections(pools, lambda taken: range(len(pools[len(taken)]))) if all(pools) else pull(())


@iterator_type
def permutations(iterable: Any, r: int | None = None) -> Iterator[Any]:
    pool = tuple(iterable)
    if r is not None and not has_type(r, int):
        raise TypeError("Expected int as r")
    pools = copies([pool], len(pool) if r is None else r)
    places = range(len(pool) if len(pools) <= len(pool) else 0)
    return selections(pools, lambda taken: [place for place in places if place not in taken])


@iterator_type
def combinations(iterable: Any, r: int) -> Iterator[Any]:
    pool = tuple(iterable)
    return selections(
        copies([pool], r), lambda taken: range(taken[-1] + 1 if taken else 0, len(pool) - r + len(taken) + 1)
    )


@iterator_type
def combinations_with_replacement(iterable: Any, r: int) -> Iterator[Any]:
    pool = tuple(iterable)
    return selections(copies([pool], r), lambda taken: range(taken[-1] if taken else 0, len(pool)))


if has("ITERTOOLS_PAIRWISE"):

    @iterator_type
    def pairwise(iterable: Any, /) -> Iterator[Any]:
        def pairs(items: Any) -> Iterator[Any]:
            previous = next(items, None)
            for item in items:
                yield previous, item
                previous = item

        return pairs(pull(iterable))


if has("ITERTOOLS_BATCHED"):

    @iterator_type
    def batched(iterable: Any, n: int, **strict: Any) -> Iterator[Any]:
        def batches(items: Any) -> Iterator[Any]:
            while batch := tuple(islice(items, n)):
                yield batch

        if strict:
            refuse("itertools.batched(strict=...)")
        if as_index(n) < 1:
            raise ValueError("n must be at least one")
        return batches(pull(iterable))
