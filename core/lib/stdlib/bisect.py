"""bisect: binary search in a sorted sequence."""

from __future__ import annotations

from _model import as_index, deferred, has, library_module, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _key_among(options: dict[str, Any]) -> Any:
    if not set(options) <= ({"key"} if has("BISECT_TAKES_KEY") else set()):
        refuse("bisecting with these options")
    return options.get("key")


def _place(items: Any, wanted: Any, lo: Any, hi: Any, key: Any, is_after_equals: bool) -> int:
    low = as_index(lo)
    if low < 0:
        raise ValueError("lo must be non-negative")
    high = len(items) if hi is None or hi == -1 else as_index(hi)
    while low < high:
        middle = (low + high) // 2
        met = items[middle] if key is None else key(items[middle])
        is_further_on = not wanted < met if is_after_equals else met < wanted
        if is_further_on:
            low = middle + 1
        else:
            high = middle
    return low


def _insert(items: Any, item: Any, lo: Any, hi: Any, key: Any, is_after_equals: bool) -> None:
    place = _place(items, item if key is None else key(item), lo, hi, key, is_after_equals)
    items.insert(place, item)


def bisect_left(a: Any, x: Any, lo: Any = 0, hi: Any = None, **options: Any) -> int:
    return _place(a, x, lo, hi, _key_among(options), False)


def bisect_right(a: Any, x: Any, lo: Any = 0, hi: Any = None, **options: Any) -> int:
    return _place(a, x, lo, hi, _key_among(options), True)


def insort_left(a: Any, x: Any, lo: Any = 0, hi: Any = None, **options: Any) -> None:
    _insert(a, x, lo, hi, _key_among(options), False)


def insort_right(a: Any, x: Any, lo: Any = 0, hi: Any = None, **options: Any) -> None:
    _insert(a, x, lo, hi, _key_among(options), True)


def _right_hand_twin(name: str) -> Any:
    """The short names are the very same functions."""
    return getattr(library_module("bisect"), name + "_right")


bisect, insort = deferred("bisect", _right_hand_twin), deferred("insort", _right_hand_twin)
