"""The collections package. Each class loads on first use, so that `collections.abc` costs nothing here."""

from __future__ import annotations

from _model import message, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def __lazy__(name: str) -> Any:
    model: Any
    if name == "namedtuple":
        import _namedtuple as model
    elif name == "deque":
        import _deque as model
    elif name in ("OrderedDict", "defaultdict"):
        import _dict_subclasses as model
    elif name == "Counter":
        import _counter as model
    elif name in ("ChainMap", "UserDict", "UserList", "UserString"):
        import _wrappers as model
    else:
        import collections.abc as model

        if name == "abc":
            return model
        if name not in ABC_NAMES:
            refuse("collections." + name)
    return getattr(model, name)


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
