"""What the abstract base classes share: hooks that ask for methods by name, and abstract stubs."""

from abc import abstractmethod

from _model import step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def defines_all(candidate: type, abc: type, names: Iterable[str]) -> Any:
    """True, or NotImplemented: a missing method is not a no, since a registration may say yes."""
    mro = candidate.__mro__
    for name in names:
        owner = first_owner(mro, name)
        present = owner is not None and owner.__dict__[name] is not None
        step("method-needed", candidate, abc, (name, owner), present)
        if not present:
            return NotImplemented
    return True


def first_owner(mro: Iterable[type], name: str) -> type | None:
    for base in mro:
        if name in base.__dict__:
            return base
    return None


def needs(*names: str) -> Any:
    """A `__subclasshook__` that answers for the class that defines it, never for its children."""

    def __subclasshook__(cls: type, candidate: type) -> Any:
        if cls.__dict__.get("__subclasshook__") is hook:
            return defines_all(candidate, cls, names)
        return NotImplemented

    hook: Any = classmethod(__subclasshook__)
    return hook


def stubs(owner: str, methods: str, properties: str = "", raises: Any = None) -> dict[str, Any]:
    """Abstract members for the body of the class called `owner`. They raise, or else do nothing."""

    def stub(name: str) -> Any:
        def method(self: object, *args: object) -> None:
            if raises:
                raise raises

        method.__name__ = name
        method.__qualname__ = f"{owner}.{name}"
        return abstractmethod(method)

    members = {name: stub(name) for name in methods.split()}
    for name in properties.split():
        members[name] = property(stub(name))
    return members
