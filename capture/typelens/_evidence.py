"""What a check was seen to depend on, and the only place that runs the user's code to find it out."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from ._library import Library
from ._static import is_descriptor, lookup


class Recording(NamedTuple):
    """One run of foreign code: a hook's call with its argument, or a read of an attribute."""

    receiver: Any
    name: str
    argument: Any
    result: Any
    raised: type | None
    # A hook that was fetched from the receiver itself, as a class method is, and not from its type.
    is_own: bool


class Link(NamedTuple):
    """An ABC got its answer from this class, which is registered with it or inherits from it."""

    abstract: type
    cls: type
    is_registered: bool


class CacheHit(NamedTuple):
    """An ABC had this answer already. It `holds` if the classes, as they are now, are known to give it again."""

    abstract: type
    cls: type
    answer: bool
    holds: bool


class Evidence:
    def __init__(self) -> None:
        self.library = Library()
        self.recordings: dict[tuple[int, str, int], Recording] = {}
        self.links: list[Link] = []
        self.cache_hits: list[CacheHit] = []
        # Classes with a foreign hook that a cache kept the check from calling.
        self.unasked: list[type] = []
        # The members of a protocol that were found on the object, and whether each is None where that matters.
        self.found_members: dict[str, bool] = {}

    def record(
        self, receiver: object, name: str, argument: object, run: Callable[[], object], is_own: bool = False
    ) -> Any:
        key = id(receiver), name, id(argument)
        try:
            result = run()
        except Exception as error:
            self.recordings[key] = Recording(receiver, name, argument, None, type(error), is_own)
            raise
        self.recordings[key] = Recording(receiver, name, argument, result, None, is_own)
        return result

    def call_check(self, target: object, name: str, argument: object) -> bool:
        """Calls a hook of the target's type. Only the truth of its result counts."""

        def run() -> bool:
            hook = lookup(type(target), name)
            if is_descriptor(hook):
                hook = lookup(type(hook), "__get__")(hook, target, type(target))
            return bool(hook(argument))

        return self.record(target, name, argument, run) is True

    def call_own_hook(self, abstract: type, name: str, cls: type, read: Callable[[object], object]) -> object:
        return self.record(abstract, name, cls, lambda: read(getattr(abstract, name)(cls)), is_own=True)

    def read(self, holder: object, name: str) -> Any:
        return self.record(holder, name, None, lambda: getattr(holder, name))
