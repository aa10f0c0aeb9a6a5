"""`X | Y`. From 3.11 the check itself unpacks it; from 3.14 it is also `typing.Union`."""

from _methods import both_ways
from _model import allocate, ask_instance, ask_subclass, has, has_type, native, native_type
from _typing_parts import (
    NoneType,
    compose,
    item_repr,
    kind_of,
    not_checkable,
    same_members,
    substitute_builtin,
    union_members,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Alias = native_type("types.GenericAlias")


def can_join(hint: object) -> bool:
    return hint is None or has_type(hint, type, Alias, Union) or kind_of(hint) == "TypeAliasType"


def join(hints: Any) -> Any:
    """The union of the hints, flat and without repeats. A single member stands for itself."""
    members = union_members([NoneType if hint is None else hint for hint in hints])
    return members[0] if len(members) == 1 else compose(allocate(Union), members, rejoin)


def rejoin(hints: Any) -> Any:
    if all(map(can_join, hints)):
        return join(hints)
    from _typing_forms import union_of

    return union_of(hints)


def operate(left: Any, right: Any) -> Any:
    return join((left, right)) if can_join(left) and can_join(right) else NotImplemented


def extend(left: Any, right: Any) -> Any:
    """`|` with a union on one side, which from 3.14 takes any hint on the other."""
    return rejoin((left, right)) if has("ONE_UNION") else operate(left, right)


def any_member(union: Any, ask: Any, check: str, subject: Any) -> bool:
    """3.10 only: one bad member spoils the union, even if an earlier one would match."""
    for member in union.__args:
        if has_type(member, Alias):
            raise not_checkable(
                subject, member, "subscripted", f"{check}() argument 2 cannot contain a parameterized generic"
            )
    return any(ask(subject, member) for member in union.__args)


def member_repr(member: Any) -> Any:
    if member is NoneType:
        return "None"
    return repr(member) if type(member) is list else item_repr(member)


class Union(metaclass=native, name="typing.Union" if has("ONE_UNION") else "types.UnionType"):
    __args__ = property(lambda self: self.__args)
    __parameters__ = property(lambda self: self.__free)
    __origin__ = property(lambda self: Union)
    __name__ = property(lambda self: "Union")

    def __getattribute__(self, name: str) -> Any:
        if name == "__module__" or (name == "__qualname__" and has("ONE_UNION")):
            return getattr(Union, name)
        return object.__getattribute__(self, name)

    def __repr__(self) -> str:
        return " | ".join(map(member_repr, self.__args))

    def __eq__(self, other: Any) -> Any:
        return same_members(self.__args, other.__args) if type(other) is Union else NotImplemented

    __ne__ = object.__ne__

    def __hash__(self) -> int:
        return hash(frozenset(self.__args))

    __or__, __ror__ = both_ways(extend)

    __getitem__ = substitute_builtin

    @classmethod
    def __class_getitem__(cls, item: Any) -> Any:
        from _typing_forms import union_of

        return union_of(item)

    def __mro_entries__(self, bases: Any) -> Any:
        raise TypeError(f"Cannot subclass {self!r}")

    def __instancecheck__(self, instance: object) -> bool:
        return any_member(self, ask_instance, "isinstance", instance)

    def __subclasscheck__(self, cls: object) -> bool:
        if not has_type(cls, type):
            raise TypeError("issubclass() arg 1 must be a class")
        return any_member(self, ask_subclass, "issubclass", cls)
