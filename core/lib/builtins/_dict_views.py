"""The set operations that a dict's keys and items share."""

from __future__ import annotations

from _methods import OPERATORS, both_ways
from _model import has, has_type, native, viewed_dict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VIEWS: Any = type({}.keys()), type({}.items())


def comparison(name: str) -> Any:
    def compare(self: Any, other: Any) -> Any:
        if not has_type(other, set, frozenset, *VIEWS):
            return NotImplemented
        part, whole = (other, self) if "g" in name else (self, other)
        fits = OPERATORS[name.replace("ne", "eq")](len(self), len(other)) and all(item in whole for item in part)
        return fits != (name == "__ne__")

    return compare


def updated(left: Any, update: Any, right: Any) -> Any:
    # A set made from a dict is sized for it at once, which can change its order.
    reads_dict = has_type(left, VIEWS[0]) and type(viewed_dict(left)) is dict and has("VIEW_AND_WALKS_OTHER")
    result = set(viewed_dict(left) if reads_dict else left)
    update(result, right)
    return result


def intersection(left: Any, right: Any) -> Any:
    if not has("VIEW_AND_WALKS_OTHER"):
        return updated(left, set.intersection_update, right)
    view, other = (left, right) if has_type(left, *VIEWS) else (right, left)
    if type(other) is set and len(view) <= len(other):
        return other.intersection(view)
    if has_type(other, *VIEWS) and len(other) > len(view):
        view, other = other, view
    return {item for item in other if item in view}


def symmetric_difference(left: Any, right: Any) -> Any:
    if has("ITEMS_XOR_SKIPS_SHARED") and has_type(left, VIEWS[1]) and has_type(right, VIEWS[1]):
        return {item for one, other in ((right, left), (left, right)) for item in one if item not in other}
    return updated(left, set.symmetric_difference_update, right)


for _kind in "dict_keys", "dict_items":

    class View(metaclass=native, name=_kind):
        __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = map(comparison, OPERATORS)
        __and__, __rand__ = both_ways(intersection)
        __xor__, __rxor__ = both_ways(symmetric_difference)
        __or__, __ror__ = both_ways(lambda left, right: updated(left, set.update, right))
        __sub__, __rsub__ = both_ways(lambda left, right: updated(left, set.difference_update, right))

        def isdisjoint(self: Any, other: Any, /) -> bool:
            if self is other:
                return len(self) == 0
            # The shorter of two sets is the one that is walked.
            if (type(other) in (set, frozenset) or has_type(other, *VIEWS)) and len(other) > len(self):
                self, other = other, self
            return not any(item in self for item in other)
