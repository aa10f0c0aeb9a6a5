"""What the abstract base classes share: hooks that ask for methods by name."""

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

    module = calling_module(1)

    def __subclasshook__(cls: type, C: type) -> Any:
        entries = own_dict(cls)
        if entries.get("__subclasshook__") is not hook or entries.get("__module__") != module:
            return NotImplemented
        candidate, mro = C, C.__mro__
        for name in names:
            owner = first_owner(mro, name)
            present = owner is not None and owner.__dict__[name] is not None
            step("method-needed", candidate, cls, name=name, owner=owner, outcome=present)
            if not present:
                return NotImplemented
        return True

    __subclasshook__.__module__ = module
    hook: Any = classmethod(__subclasshook__)
    return hook
