"""A value on one line, as pprint first tries it: like repr, but with sorted keys and a limit on depth."""

from __future__ import annotations

from _model import has, has_type, lookup, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keeps_repr_of(value: Any, cls: Any) -> bool:
    return has_type(value, cls) and lookup(type(value), "__repr__") is lookup(cls, "__repr__")


class Sortable:
    """Values that cannot be compared go by the names of their types."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: Sortable) -> Any:
        try:
            return self.value < other.value
        except TypeError:
            return (str(type(self.value)), id(self.value)) < (str(type(other.value)), id(other.value))


def sorted_leniently(values: Any, key: Any = lambda value: value) -> list[Any]:
    """Plain keys are sorted as they are, since our sort follows CPython's comparisons only on short lists."""
    kinds = {type(key(value)) for value in values}
    return sorted(values, key=key if kinds in ({str}, {int}) else lambda value: Sortable(key(value)))


def entries_of(mapping: Any, options: Any) -> list[Any]:
    pairs = list(mapping.items())
    return sorted_leniently(pairs, lambda pair: pair[0]) if options.sort_dicts else pairs


def recursion_mark(value: Any) -> str:
    return f"<Recursion on {type(value).__name__} with id={id(value)}>"


def flat(value: Any, options: Any, level: int, enclosing: tuple[int, ...]) -> str:
    if keeps_repr_of(value, dict):
        opening, closing = "{", "}"
    elif keeps_repr_of(value, list):
        opening, closing = "[", "]"
    elif keeps_repr_of(value, tuple):
        opening, closing = "(", ",)" if len(value) == 1 else ")"
    else:
        if has("PPRINT_KNOWS_VIEWS") and type(value).__name__.endswith(("_keys", "_values", "_items", "View")):
            refuse("pretty-printing a view of a mapping")
        return repr(value)
    if not value:
        return opening + closing
    if options.depth and level >= options.depth:
        return opening + "..." + closing
    if id(value) in enclosing:
        return recursion_mark(value)

    def inner(item: Any) -> str:
        return flat(item, options, level + 1, (*enclosing, id(value)))

    if opening == "{":
        return "{" + ", ".join([f"{inner(key)}: {inner(item)}" for key, item in entries_of(value, options)]) + "}"
    return opening + ", ".join([inner(item) for item in value]) + closing
