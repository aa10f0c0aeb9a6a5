"""`auto()`, and the rule that numbers the members of a plain enumeration."""

from _model import has, unmodelled_warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"


class Unnumbered:
    __qualname__ = "_auto_null"

    def __repr__(self) -> str:
        return "_auto_null"


UNNUMBERED: Any = Unnumbered() if has("AUTO_IN_TUPLES") else object()


class auto:
    value = UNNUMBERED

    def __init__(self, value: Any = UNNUMBERED) -> None:
        self.value = value

    def __repr__(self) -> str:
        return f"auto({self.value!r})"


def after_last_number(values: Any, start: Any) -> Any:
    for value in values[::-1]:
        try:
            return value + 1
        except TypeError:
            continue
    return start


def after_highest(values: Any) -> Any:
    try:
        highest = sorted(values)[-1]
    except TypeError:
        raise TypeError("unable to sort non-numeric values") from None
    try:
        return highest + 1
    except TypeError:
        raise TypeError(f"unable to increment {highest!r}") from None


def next_number(name: str, start: Any, count: int, last_values: Any) -> Any:
    if not (last_values and has("AUTO_FOLLOWS_HIGHEST")):
        return after_last_number(last_values, start)
    if has("AUTO_NEEDS_NUMBERS"):
        return after_highest(last_values)
    last = last_values[-1]
    try:
        last_values.sort()
        if last == last_values[-1]:
            return last + 1
    except TypeError:
        pass
    unmodelled_warning("auto() after values that are not rising numbers")
    return after_last_number(last_values, start)


class Numbering:
    """The values so far. While they are rising ints, the standard rule needs no copy of them."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.is_rising = True

    def add(self, value: Any) -> Any:
        self.is_rising = self.is_rising and type(value) is int and (not self.values or value > self.values[-1])
        self.values.append(value)
        return value

    def generate(self, rule: Any, name: str, start: Any, count: int) -> Any:
        if rule is next_number and self.values and self.is_rising:
            return self.values[-1] + 1
        return rule(name, start, count, self.values[:])
