"""The collections package. Each class loads on first use, so that `collections.abc` costs nothing here."""

from __future__ import annotations

from _methods import row_for
from _model import globals_of, message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_HOMES = {
    "namedtuple": "_namedtuple",
    "deque": "_deque",
    "Counter": "_counter",
    "OrderedDict defaultdict": "_dict_subclasses",
}


def __lazy__(name: str) -> Any:
    if name == "abc":
        import collections.abc

        return collections.abc
    return globals_of(row_for(name, _HOMES) or "collections.abc")[name]


ABC_NAMES = (
    "Awaitable Coroutine AsyncIterable AsyncIterator AsyncGenerator Hashable Iterable Iterator Generator Reversible "
    "Sized Container Callable Collection Set MutableSet Mapping MutableMapping MappingView KeysView ItemsView "
    "ValuesView Sequence MutableSequence ByteString"
).split()


def __getattr__(name: str) -> Any:
    """From 3.7 to 3.9, the ABCs can still be had from here."""
    import sys
    import warnings

    if name not in ABC_NAMES:
        raise AttributeError(f"module 'collections' has no attribute {name!r}")
    warnings.warn(message("ABC_ALIAS_DEPRECATED"), DeprecationWarning, stacklevel=2)
    value = __lazy__(name)
    setattr(sys.modules["collections"], name, value)
    return value
