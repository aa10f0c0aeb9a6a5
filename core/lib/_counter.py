"""collections.Counter."""

from __future__ import annotations

from _methods import check_hashable, check_unwatched, comparisons, named
from _model import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

__name__ = "collections"


def count_into(counter: Any, source: Any, sign: int) -> None:
    from collections.abc import Mapping

    if not isinstance(source, Mapping):
        for item in source:
            if sign > 0:
                check_hashable(item)
                check_unwatched(item, "Counter")
            counter[item] = counter.get(item, 0) + sign
    elif sign < 0:
        for item, count in source.items():
            counter[item] = counter.get(item, 0) - count
    elif counter:
        for item, count in source.items():
            counter[item] = count + counter.get(item, 0)
    else:
        super(Counter, counter).update(source)


def keys_of(*counters: Any) -> list[Any]:
    keys = [key for counter in counters for key in counter]
    check_unwatched(tuple(keys), "Counter")
    return keys


def positive(pairs: Iterable[Any]) -> Any:
    return Counter({item: count for item, count in pairs if count > 0})


def combination(name: str, combine: Callable[[Any, Any], Any]) -> dict[str, Any]:
    """An operator between multisets, and its in-place form."""

    def new(self: Any, other: Any) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return positive((item, combine(self[item], other[item])) for item in dict.fromkeys(keys_of(self, other)))

    def in_place(self: Any, other: Any) -> Any:
        for item in keys_of(self if name == "and" else dict(other.items())):
            self[item] = combine(self[item], other[item])
        return self._keep_positive()

    return {f"__{name}__": named(new, f"Counter.__{name}__"), f"__i{name}__": named(in_place, f"Counter.__i{name}__")}


def compare_counts(self: Any, other: Any, operator: Any) -> Any:
    if not isinstance(other, Counter):
        return NotImplemented
    pairs = [(self[item], other[item]) for item in keys_of(self, other)]
    fewer, more = any(a < b for a, b in pairs), any(a > b for a, b in pairs)
    # Neither includes the other: they compare as two unrelated sets do.
    return operator({0}, {1}) if fewer and more else operator(more, fewer)


class Counter(dict):
    def __init__(self, iterable: Any = None, /, **counts: Any) -> None:
        super().__init__()
        self.update(iterable, **counts)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, item: Any) -> None:
        if item in self:
            super().__delitem__(item)

    def __repr__(self) -> str:
        try:
            counts = dict(self.most_common())
        except TypeError:
            counts = dict(self)
        return f"{self.__class__.__name__}({counts or ''})"

    def __reduce__(self) -> Any:
        return self.__class__, (dict(self),)

    def __pos__(self) -> Any:
        return positive(self.items())

    def __neg__(self) -> Any:
        return positive((item, 0 - count) for item, count in self.items())

    locals().update(combination("add", lambda a, b: a + b))
    locals().update(combination("sub", lambda a, b: a - b))
    locals().update(combination("or", max))
    locals().update(combination("and", lambda a, b: min(b, a)))
    if has("COUNTER_COMPARES_COUNTS"):
        locals().update(comparisons("Counter", compare_counts))

    def _keep_positive(self) -> Any:
        for item in [item for item, count in self.items() if not count > 0]:
            del self[item]
        return self

    def copy(self) -> Any:
        return self.__class__(self)

    def elements(self) -> Any:
        from itertools import chain, repeat, starmap

        return chain.from_iterable(starmap(repeat, self.items()))

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> Any:
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def most_common(self, n: int | None = None) -> list[Any]:
        return sorted(self.items(), key=lambda pair: pair[1], reverse=True)[: n and max(n, 0)]

    def total(self) -> Any:
        return sum(self.values())

    def update(self, iterable: Any = None, /, **counts: Any) -> None:
        if iterable is not None:
            count_into(self, iterable, 1)
        if counts:
            self.update(counts)

    def subtract(self, iterable: Any = None, /, **counts: Any) -> None:
        if iterable is not None:
            count_into(self, iterable, -1)
        if counts:
            self.subtract(counts)
