"""How `except*` deals out an exception group to its clauses, and puts together what is left."""

from __future__ import annotations

from _methods import is_exception_class
from _model import has_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _is_group(error: object) -> bool:
    return has_type(error, BaseExceptionGroup)


def _leaves(error: Any) -> list[BaseException]:
    return [leaf for inner in error.exceptions for leaf in _leaves(inner)] if _is_group(error) else [error]


class Splitter:
    def __init__(self, error: Any) -> None:
        self.original = self.rest = error
        self.raised: list[BaseException] = []
        self.passed_on: list[BaseException] = []

    def take(self, clause: Any) -> Any:
        """The part that a clause handles, as a group; None if there is none."""

        classes = clause if has_type(clause, tuple) else (clause,)
        if not all(map(is_exception_class, classes)):
            raise TypeError("catching classes that do not inherit from BaseException is not allowed")
        if any(is_exception_class(cls, BaseExceptionGroup) for cls in classes):
            raise TypeError("catching ExceptionGroup with except* is not allowed. Use except instead.")
        match = None
        if has_type(self.rest, *classes):
            match, self.rest = self.rest, None
            if not _is_group(match):
                match = BaseExceptionGroup("", (match,))
        elif _is_group(self.rest):
            match, rest = self.rest.split(clause)
            if match is not None:
                self.rest = rest
        self.match = match
        self.traceback = None if match is None else match.__traceback__
        return match

    def collect(self, error: BaseException) -> None:
        """A bare `raise` adds nothing to the traceback, which tells it from any other."""
        is_passed_on = error is self.match and error.__traceback__ is self.traceback and _is_group(self.original)
        (self.passed_on if is_passed_on else self.raised).append(error)

    def outcome(self) -> BaseException | None:
        if not _is_group(self.original):
            return self.raised[0] if self.raised else self.rest
        if self.rest is not None:
            self.passed_on.append(self.rest)
        kept = {id(leaf) for error in self.passed_on for leaf in _leaves(error)}
        errors: list[Any] = self.raised
        if kept:
            errors.append(BaseExceptionGroup.subgroup(self.original, lambda error: id(error) in kept))
        if len(errors) > 1:
            return BaseExceptionGroup("", errors)
        return errors[0] if errors else None
