"""The set operations that a dict's keys and items share."""

from __future__ import annotations

from _methods import comparisons, is_a
from _model import has, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VIEWS: Any = type({}.keys()), type({}.items())


def is_set_like(value: Any) -> bool:
    return is_a(value, (set, frozenset, *VIEWS))  # type: ignore[arg-type]


def compare(self: Any, other: Any, operator: Any) -> Any:
    if not is_set_like(other):
        return NotImplemented
    is_negated = operator(0, 1) and operator(1, 0)
    part, whole = (other, self) if operator(1, 0) and not is_negated else (self, other)
    sizes_fit = operator(len(self), len(other)) != is_negated
    return (sizes_fit and all(item in whole for item in part)) != is_negated


def updated(left: Any, update: Any, right: Any) -> Any:
    # A set made from a dict is sized for it at once, which can change its order.
    result = set(dict.fromkeys(left) if type(left) is VIEWS[0] and has("VIEW_AND_WALKS_OTHER") else left)
    update(result, right)
    return result


def intersection(left: Any, right: Any) -> Any:
    if not has("VIEW_AND_WALKS_OTHER"):
        return updated(left, set.intersection_update, right)
    view, other = (left, right) if is_a(left, VIEWS) else (right, left)
    if type(other) is set and len(view) <= len(other):
        return other.intersection(view)
    if is_a(other, VIEWS) and len(other) > len(view):
        view, other = other, view
    return {item for item in other if item in view}


def symmetric_difference(left: Any, right: Any) -> Any:
    if has("ITEMS_XOR_SKIPS_SHARED") and is_a(left, VIEWS[1]) and is_a(right, VIEWS[1]):
        return {item for one, other in ((right, left), (left, right)) for item in one if item not in other}
    return updated(left, set.symmetric_difference_update, right)


def attach(name: str) -> None:
    class View(metaclass=native, name=name):
        locals().update(comparisons(name, compare))
        __and__ = intersection
        __xor__ = symmetric_difference

        def __or__(self, other: Any) -> Any:
            return updated(self, set.update, other)

        def __sub__(self, other: Any) -> Any:
            return updated(self, set.difference_update, other)

        def __rand__(self, other: Any) -> Any:
            return intersection(other, self)

        def __rxor__(self, other: Any) -> Any:
            return symmetric_difference(other, self)

        def __ror__(self, other: Any) -> Any:
            return updated(other, set.update, self)

        def __rsub__(self, other: Any) -> Any:
            return updated(other, set.difference_update, self)

        def isdisjoint(self: Any, other: Any, /) -> bool:
            return not any(item in self for item in other)
