"""The private functions behind the models of containers."""

from typing import Any


def end_entry(items: Any, last: object, /) -> Any:
    """A dict's first or last entry, as (key, hash, value); None if it is empty."""


def find_entry(items: Any, key: Any, code: int, /) -> Any:
    """The entry of the key, whose hash is `code`, or None. It calls `__eq__` as any lookup does, but no `__hash__`."""


def take_entry(items: Any, key: Any, code: int, /) -> Any:
    """As `find_entry`, and removes it."""


def store_entry(items: Any, key: Any, code: int, value: Any, /) -> None: ...


def retyped_view(cls: type, view: Any, /) -> Any:
    """A dict view like `view`, of the subclass `cls`."""


def viewed_dict(view: Any, /) -> Any: ...


def native_base(cls: type, /) -> type:
    """The type written in C that supplies the layout of `cls`."""


def allocate_lock() -> Any:
    """A new `_thread.lock`."""


def unmodelled(what: str, sample: object = ..., /) -> Any:
    """A value that can be stored, and is refused when the program fetches it. It has the type of `sample`, if given."""


def all_reachable(targets: tuple[Any, ...], /) -> bool:
    """True only if the program certainly still holds each of them."""


def watch_stream(stream: object, /) -> None:
    """Has the run judged, at its end, by what freeing this stream would do; see lang/vm/finalizers.c."""


def items_of(iterable: object, /) -> list[Any]:
    """A list of the items, made as C functions make it: through the iterator, so the iterable's length is not read."""


def ask_for_size(iterable: object, /) -> None:
    """Calls `__len__` or `__length_hint__`, as C code does before it fills a container."""
