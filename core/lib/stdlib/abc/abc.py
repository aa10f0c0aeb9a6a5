"""Abstract base classes. The checks themselves are in check/abc.c."""

from __future__ import annotations

from _model import (
    abc_clear_caches,
    abc_init,
    abc_instance_check,
    abc_register,
    abc_subclass_check,
    abc_version,
    has,
    is_placeholder,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ABCMeta(type):
    if has("ABC_META_IS_POSITIONAL"):

        def __new__(mcls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **kwargs: Any) -> Any:
            made = super().__new__(mcls, name, bases, namespace, **kwargs)
            abc_init(made)
            return made

    else:

        def __new__(mcls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **kwargs: Any) -> Any:
            made = super().__new__(mcls, name, bases, namespace, **kwargs)
            abc_init(made)
            return made

    def register(cls, subclass: Any) -> Any:
        return abc_register(cls, subclass)

    def __instancecheck__(cls, instance: object) -> bool:
        return abc_instance_check(cls, instance)

    def __subclasscheck__(cls, subclass: type) -> bool:
        return abc_subclass_check(cls, subclass)

    def _abc_caches_clear(cls) -> None:
        abc_clear_caches(cls)


class ABC(metaclass=ABCMeta):
    if has("ABC_HAS_SLOTS"):
        __slots__ = ()


def get_cache_token() -> int:
    return abc_version()


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj


def update_abstractmethods(cls: Any) -> Any:
    if hasattr(cls, "__abstractmethods__"):
        inherited = [name for base in cls.__bases__ for name in getattr(base, "__abstractmethods__", ())]
        members = [(name, getattr(cls, name, None)) for name in inherited] + list(cls.__dict__.items())
        cls.__abstractmethods__ = frozenset(
            name
            for name, member in members
            if not is_placeholder(member) and getattr(member, "__isabstractmethod__", False)
        )
    return cls


def __lazy__(name: str) -> Any:
    """The three deprecated spellings, such as abstractproperty."""
    base = {"abstractclassmethod": classmethod, "abstractstaticmethod": staticmethod, "abstractproperty": property}[
        name
    ]

    def __init__(self: object, callable: Any) -> None:
        base.__init__(self, abstractmethod(callable))

    return type(name, (base,), {"__isabstractmethod__": True, "__init__": __init__})
