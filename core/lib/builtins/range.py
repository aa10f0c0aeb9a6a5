"""The rarer methods of range."""

from __future__ import annotations

from _methods import comparisons
from _model import has, native, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def sliced(self: range, key: slice) -> range:
    start, stop, step = key.indices(len(self))
    return range(self.start + start * self.step, self.start + stop * self.step, step * self.step)


def essence(self: Any) -> tuple[int, int | None, int | None]:
    """What is left of a range once the bounds that make no difference are dropped."""
    return len(self), self.start if self else None, self.step if len(self) > 1 else None


def is_whole(value: Any) -> bool:
    return type(value) is int or type(value) is bool


class Range(metaclass=native, name="range"):
    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda a, b, equality: equality and type(b) is range and (essence(a), essence(b))
    )

    def __bool__(self: Any) -> bool:
        return len(self) > 0

    def __hash__(self) -> int:
        return hash(essence(self))

    def __repr__(self: Any) -> str:
        return f"range({self.start}, {self.stop}{'' if self.step == 1 else f', {self.step}'})"

    def __reduce__(self: Any, /, *ignored: Any) -> Any:
        if ignored:
            refuse("range.__reduce__() with arguments")
        return range, (self.start, self.stop, self.step)

    def __contains__(self: Any, value: Any) -> bool:
        if not is_whole(value):
            return value in iter(self)
        inside = self.start <= value < self.stop if self.step > 0 else self.stop < value <= self.start
        return inside and (value - self.start) % self.step == 0

    def count(self: Any, value: Any, /) -> int:
        return int(value in self) if is_whole(value) else list(self).count(value)

    def index(self: Any, value: Any, /) -> Any:
        if is_whole(value):
            if value in self:
                return (value - self.start) // self.step
            raise ValueError(
                f"{value} is not in range" if has("INDEX_ERROR_SHOWS_VALUE") else "range.index(x): x not in range"
            )
        for place, item in enumerate(self):
            if item == value:
                return place
        raise ValueError("sequence.index(x): x not in sequence")
