"""What the abstract base classes share: hooks that ask for methods by name, and abstract stubs."""

from abc import abstractmethod

from _methods import named
from _model import calling_module, own_dict, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def first_owner(mro: Iterable[type], name: str) -> type | None:
    for base in mro:
        if name in base.__dict__:
            return base
    return None


def needs(*names: str) -> Any:
    """A `__subclasshook__` that answers for the class that defines it, never for its children.

    A missing method is not a no, since a registration may say yes.
    """

    def __subclasshook__(cls: type, candidate: type) -> Any:
        if own_dict(cls).get("__subclasshook__") is not hook:
            return NotImplemented
        mro = candidate.__mro__
        for name in names:
            owner = first_owner(mro, name)
            present = owner is not None and owner.__dict__[name] is not None
            step("method-needed", candidate, cls, name=name, owner=owner, outcome=present)
            if not present:
                return NotImplemented
        return True

    __subclasshook__.__module__ = calling_module(1)
    hook: Any = classmethod(__subclasshook__)
    return hook


def stubs(owner: str, methods: str, properties: str = "", raises: Any = None, gives: Any = None) -> dict[str, Any]:
    """Abstract members for the body of the class called `owner`. Each raises, or else gives a fixed value."""

    module = calling_module(1)

    def stub(name: str) -> Any:
        def method(self: object, *args: object, **keywords: object) -> Any:
            if raises:
                raise raises
            return gives

        method.__module__ = module
        return abstractmethod(named(method, f"{owner}.{name}"))

    members = {name: stub(name) for name in methods.split()}
    for name in properties.split():
        members[name] = property(stub(name))
    return members
