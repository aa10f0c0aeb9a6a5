"""Rebuilds objects from the parts that _pickle_saving made, calling the same hooks as pickle in the same order."""

from __future__ import annotations

from _methods import MISSING
from _model import has, has_type, refuse, unworded
from _pickle_saving import module_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _pickle_saving import Part


def _find(module_name: str, name: str) -> Any:
    """The name is looked up now, so it gives whatever class has that name by now."""
    found = module_named(module_name)
    try:
        for word in name.split("."):
            found = getattr(found, word)
    except AttributeError:
        raise unworded(AttributeError) from None  # its message holds the path of the module's file
    return found


def _equal_copy(value: Any) -> Any:
    """What comes out of a pickle is another object, which `is` can tell."""
    if type(value) in (str, bytes, bytearray):
        return value[:1] + value[1:]
    return value * 1 if type(value) in (int, float, complex) else value


def _set_state(made: Any, state: Any) -> None:
    own_way = getattr(made, "__setstate__", MISSING)
    if own_way is not MISSING:
        own_way(state)  # type: ignore[operator]
        return
    attributes, slots = state if has_type(state, tuple) and len(state) == 2 else (state, None)
    if not all(part is None or has_type(part, dict) for part in (attributes, slots)):
        refuse("unpickling a state that is no dictionary")
    if attributes is not None:
        own = made.__dict__
        for name, value in dict.items(attributes):
            own[name] = value
    for name, value in (slots or {}).items():
        setattr(made, name, value)


class Loader:
    def __init__(self) -> None:
        self.made: dict[int, Any] = {}

    def _all(self, parts: list[Part]) -> list[Any]:
        return [self.load(part) for part in parts]

    def _store_pairs(self, mapping: Any, parts: list[tuple[Part, Part]]) -> None:
        for key, value in [(self.load(key), self.load(value)) for key, value in parts]:
            mapping[key] = value

    def load(self, part: Part) -> Any:
        kind = part[0]
        if kind == "atom":
            return _equal_copy(part[1])
        if kind == "again":
            return self.made[part[1]]
        if kind == "name":
            return _find(part[1], part[2])
        if kind == "object":
            return self._object(*part[1:])
        _, key, contents = part
        # What can change is made before its items, which may refer back to it.
        if kind == "list":
            self.made[key] = []
            self.made[key].extend(self._all(contents))
        elif kind == "set":
            self.made[key] = set()
            self.made[key].update(self._all(contents))
        elif kind == "dict":
            self.made[key] = {}
            self._store_pairs(self.made[key], contents)
        elif kind == "text":
            self.made[key] = _equal_copy(contents)
        else:
            self.made[key] = (tuple if kind == "tuple" else frozenset)(self._all(contents))
        return self.made[key]

    def _object(self, key: int, function: Part, arguments: list[Part], items: Any, pairs: Any, state: Any) -> Any:
        made = self.made[key] = self.load(function)(*self._all(arguments))
        if items and has("UNPICKLING_EXTENDS") and hasattr(made, "extend"):
            made.extend(self._all(items))
        elif has_type(made, list):
            list.extend(made, self._all(items))
        else:
            for item in self._all(items):
                made.append(item)
        self._store_pairs(made, pairs)
        if state is not None:
            _set_state(made, self.load(state))
        return made
