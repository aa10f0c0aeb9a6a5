"""Helpers for the models that build methods."""

from __future__ import annotations

from _model import has_effects, lookup, refuse, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MISSING: Any = object()


def named(function: Any, qualname: str) -> Any:
    """Gives a generated function the name that its source would have given it."""
    function.__qualname__ = qualname
    function.__name__ = qualname.rpartition(".")[2]
    return function


def guarded_repr(qualname: str, fill: str = "...") -> Callable[[Any], Any]:
    """Makes a `__repr__` answer `fill` for an object that it is already in the middle of."""

    def decorate(show: Callable[[Any], str]) -> Any:
        running = set()

        def guarded(self: Any) -> str:
            if id(self) in running:
                return fill
            running.add(id(self))
            try:
                return show(self)
            finally:
                running.remove(id(self))

        return named(guarded, qualname + ".__repr__")

    return decorate


def comparisons(owner: str, compare: Callable[[Any, Any, Any], Any]) -> dict[str, Any]:
    """The six comparison methods, each calling `compare(self, other, operator)`."""

    def method(name: str, operator: Any) -> Any:
        return named(lambda self, other: compare(self, other, operator), f"{owner}.{name}")

    operators = {
        "__lt__": lambda a, b: a < b,
        "__le__": lambda a, b: a <= b,
        "__eq__": lambda a, b: a == b,
        "__ne__": lambda a, b: a != b,
        "__gt__": lambda a, b: a > b,
        "__ge__": lambda a, b: a >= b,
    }
    return {name: method(name, operator) for name, operator in operators.items()}


def is_a(value: Any, cls: type) -> bool:
    """The type test of C code, which reads no `__class__`."""
    return issubclass(type(value), cls)


def is_one_of(cls: type, *classes: type) -> bool:
    """Unlike `in`, this asks no metaclass's __eq__."""
    return any(cls is other for other in classes)


def is_referable(value: Any) -> bool:
    return bool(lookup(type, "__weakrefoffset__").__get__(type(value)))


def referable(value: Any) -> Any:
    if not is_referable(value):
        raise TypeError(f"cannot create weak reference to '{type_name(type(value))}' object")
    return value


def check_hashable(key: Any) -> None:
    """Fails in the plain words, to which a dict would add its own. Runs no __hash__ that exists."""
    for part in key if type(key) is tuple else (key,):
        if lookup(type(part), "__hash__") is None:
            hash(part)


def check_unwatched(value: Any, user: str, hooks: Any = ("__hash__", "__eq__")) -> None:
    """Where a model calls these hooks more or less often than CPython, they must not be able to tell."""
    for part in value if type(value) is tuple else (value,):
        for hook in hooks:
            if has_effects(lookup(type(part), hook)):
                refuse(f"how often {user} calls a {hook} that has side effects")


def as_index(value: Any) -> int:
    return range(value).stop


@classmethod
def class_getitem(cls: type, item: Any) -> Any:
    return type(list[int])(cls, item)
