"""The private functions behind the models of containers."""

from typing import Any


def dict_end(items: dict[Any, Any], last: bool, /) -> Any:
    """The first or the last key."""


def stored_key(items: dict[Any, Any], key: Any, /) -> Any:
    """The key that equals `key`; raises KeyError."""


def retyped_view(cls: type, view: Any, /) -> Any:
    """A dict view like `view`, of the subclass `cls`."""


def native_base(cls: type, /) -> type:
    """The type written in C that supplies the layout of `cls`."""


def allocate_lock() -> Any:
    """A new `_thread.lock`."""


def unmodelled(what: str, /) -> Any:
    """A value that can be stored, and is refused when the program fetches it."""


def all_reachable(targets: tuple[Any, ...], /) -> bool:
    """True only if the program certainly still holds each of them."""
