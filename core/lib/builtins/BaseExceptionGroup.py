"""Exception groups, and how one is split."""

from __future__ import annotations

from _methods import is_exception_class, is_function
from _model import allocate, has, has_type, lookup, message, native, refuse, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def as_test(condition: Any) -> Any:
    if is_function(condition) or (
        has("GROUP_SPLITS_BY_ANY_CALLABLE") and callable(condition) and not has_type(condition, type)
    ):
        return condition
    classes = condition if type(condition) is tuple else (condition,)
    if not all(map(is_exception_class, classes)):
        raise TypeError(message("BAD_SPLIT_CONDITION"))
    # As in an `except` clause, no hook is asked.
    return lambda error: has_type(error, *classes)


def is_sequence(value: Any) -> bool:
    return not has_type(value, dict) and lookup(type(value), "__getitem__") is not None


def part_of(group: Any, errors: list[Any]) -> Any:
    if not errors:
        return None
    part = group.derive(errors)
    if not has_type(part, BaseExceptionGroup):
        raise TypeError("derive must return an instance of BaseExceptionGroup")
    part.__traceback__, part.__context__, part.__cause__ = group.__traceback__, group.__context__, group.__cause__
    notes: Any = getattr(group, "__notes__", None)
    if is_sequence(notes):
        part.__notes__ = list(notes)
    return part


def split(error: Any, test: Any, wants_rest: bool) -> tuple[Any, Any]:
    if test(error):
        return error, None
    if not has_type(error, BaseExceptionGroup):
        return None, error if wants_rest else None
    halves = [split(member, test, wants_rest) for member in error.__exceptions]
    matched, rest = ([half for half in side if half is not None] for side in zip(*halves))
    return part_of(error, matched), part_of(error, rest)


def checked_members(errors: Any) -> tuple[Any, ...]:
    if not is_sequence(errors):
        raise TypeError("second argument (exceptions) must be a sequence")
    members = tuple(errors)
    if not members:
        raise ValueError("second argument (exceptions) must be a non-empty sequence")
    for place, member in enumerate(members):
        if not has_type(member, BaseException):
            raise ValueError(f"Item {place} of second argument (exceptions) is not an exception")
    return members


class Group(metaclass=native, name="BaseExceptionGroup"):
    __message: str
    __exceptions: tuple[Any, ...]

    def __new__(cls: Any, /, *args: Any, **keywords: Any) -> Any:
        if len(args) != 2:
            raise TypeError(f"BaseExceptionGroup.__new__() takes exactly 2 arguments ({len(args)} given)")
        if not has_type(args[0], str):
            raise unworded(TypeError)
        members = checked_members(args[1])
        if not has_type(args[1], list, tuple):  # type: ignore[arg-type]
            refuse("an exception group made from neither a list nor a tuple")
        if all(has_type(member, Exception) for member in members):
            cls = ExceptionGroup if cls is BaseExceptionGroup else cls
        elif issubclass(cls, Exception):
            place = "an ExceptionGroup" if cls is ExceptionGroup else f"'{type_name(cls)}'"
            raise TypeError("Cannot nest BaseExceptions in " + place)
        self = allocate(cls)
        BaseException.__init__(self, *args)
        self.__message, self.__exceptions = args[0], members
        return self

    def __init__(self: Any, /, *args: Any, **keywords: Any) -> None:
        BaseException.__init__(self, *args, **keywords)

    def __str__(self) -> str:
        count = len(self.__exceptions)
        return f"{self.__message} ({count} sub-exception{'s' * (count > 1)})"

    def __repr__(self: Any) -> str:
        as_list = len(self.args) == 2 and has_type(self.args[1], list)
        return f"{type(self).__name__}({self.__message!r}, {list(self.__exceptions) if as_list else self.__exceptions})"

    def derive(self, errors: Any, /) -> Any:
        return BaseExceptionGroup(self.__message, errors)

    def split(self, condition: Any, /) -> Any:
        return split(self, as_test(condition), True)

    def subgroup(self, condition: Any, /) -> Any:
        return split(self, as_test(condition), False)[0]
