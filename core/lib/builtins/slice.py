"""The rarer methods of slice."""

from __future__ import annotations

from _methods import comparisons
from _model import native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def bounds(self: Any) -> tuple[Any, Any, Any]:
    return self.start, self.stop, self.step


class Slice(metaclass=native, name="slice"):
    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda a, b, _: type(b) is slice and (bounds(a), bounds(b))
    )

    def __repr__(self) -> str:
        return f"slice{bounds(self)}"

    def __reduce__(self) -> Any:
        return slice, bounds(self)
