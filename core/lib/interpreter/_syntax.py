"""The parts of statements and expressions that the compiler leaves to Python."""

from __future__ import annotations

from _methods import MISSING, is_exception_class
from _model import has, has_type, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_MATCHES_SELF = (bool, bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple)


def echo(value: object) -> None:
    """What a prompt does with the value of an expression."""
    import builtins

    print(repr(value))
    vars(builtins)["_"] = value


def to_ascii(value: object) -> str:
    return ascii(value)


def constant_set(items: tuple[object, ...], is_rebuilt: bool) -> frozenset[object]:
    """CPython's compiler builds the set again when it shares constants, which can change its order."""
    frozen = frozenset(items)
    return frozenset(tuple(frozen)) if is_rebuilt else frozen


def exception_from_parts(parts: tuple[Any, ...]) -> Any:
    """For the old form generator.throw(type, value, traceback)."""
    kind, value, traceback = (*parts, None)[:3]
    if has("THROW_SIGNATURE_DEPRECATED"):
        import warnings

        warnings._warn_from_core(
            DeprecationWarning,
            "the (type, exc, tb) signature of throw() is deprecated, use the single-arg signature instead.",
        )
    if not is_exception_class(kind):
        if value is not None:
            raise unworded(TypeError)
        value = kind
    elif not has_type(value, kind):
        value = kind() if value is None else kind(*value) if type(value) is tuple else kind(value)
    return value if traceback is None else value.with_traceback(traceback)


def sequence_parts(subject: Any, shape: str) -> list[object] | None:
    """`shape` has x for an item and * for the rest, or _ and . where they are wildcards."""
    fixed = len(shape) - ("*" in shape or "." in shape)
    if shape != "*" and shape != ".":
        size = len(subject)
        if size < fixed or (size > fixed and fixed == len(shape)):
            return None
    if "x" not in shape and "*" not in shape:
        return [None] * len(shape)
    if "." in shape:
        star = shape.index(".")
        return [
            subject[index if index < star else len(subject) - len(shape) + index] if letter == "x" else None
            for index, letter in enumerate(shape)
        ]
    items = [item for item in subject]  # noqa: C416 (list() would ask for the length again)
    if len(items) < fixed or (len(items) > fixed and fixed == len(shape)):
        raise unworded(ValueError)
    if "*" in shape:
        star = shape.index("*")
        end = star + len(items) - fixed
        return [*items[:star], items[star:end], *items[end:]]
    return items


def mapping_parts(subject: Any, keys: tuple[object, ...], wants_rest: bool) -> list[object] | None:
    if keys and len(subject) < len(keys):
        return None
    values = []
    for index, key in enumerate(keys):
        if key in keys[:index]:
            raise ValueError(f"mapping pattern checks duplicate key ({key!r})")
        values.append(subject.get(key, MISSING))
        if values[-1] is MISSING:
            return None
    if wants_rest:
        rest = {**subject}
        for key in keys:
            del rest[key]
        values.append(rest)
    return values


def _positional_names(cls: type, count: int) -> tuple[Any, ...] | None:
    """None where the one positional pattern matches the subject itself, as in int(x)."""
    names: Any = getattr(cls, "__match_args__", MISSING)
    matches_self = names is MISSING and any(type.__subclasscheck__(base, cls) for base in _MATCHES_SELF)
    if names is MISSING:
        names = ()
    if type(names) is not tuple:
        raise TypeError(f"{type_name(cls)}.__match_args__ must be a tuple (got {type_name(type(names))})")
    allowed = 1 if matches_self else len(names)
    if count > allowed:
        plural = "" if allowed == 1 else "s"
        raise TypeError(f"{type_name(cls)}() accepts {allowed} positional sub-pattern{plural} ({count} given)")
    return None if matches_self else names[:count]


def class_parts(cls: type, subject: object, count: int, keywords: tuple[str, ...]) -> list[object] | None:
    positional = _positional_names(cls, count) if count else ()
    values = [subject] if positional is None else []
    names = (positional or ()) + keywords
    for index, name in enumerate(names):
        if type(name) is not str:
            raise TypeError(f"__match_args__ elements must be strings (got {type_name(type(name))})")
        if name in names[:index]:
            raise TypeError(f"{type_name(cls)}() got multiple sub-patterns for attribute {name!r}")
        values.append(getattr(subject, name, MISSING))
        if values[-1] is MISSING:
            return None
    return values
