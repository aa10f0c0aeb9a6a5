"""The functions of `dataclasses` that convert or copy an instance, and the one that makes a class."""

from dataclasses import MISSING, _replace, _with_defaults, dataclass, fields

from _annotations import annotate
from _model import calling_module, has, has_type, lookup, refuse, reject_class, unworded
from _names import KEYWORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "dataclasses"


def is_instance(value: Any) -> bool:
    return hasattr(type(value), "__dataclass_fields__")


def require_instance(obj: Any, function: str) -> None:
    if not is_instance(obj):
        error = TypeError(f"{function}() should be called on dataclass instances")
        if has_type(obj, type) and lookup(obj, "__dataclass_fields__") is not None:
            reject_class(error, obj, function)
        raise error


def converted(value: Any, record: Any) -> Any:
    """A deep copy in which `record` has rebuilt each dataclass from its names and values."""
    kind = type(value)
    if value is None or kind in (int, str, float, bool):
        return value
    if is_instance(value):
        return record([(each.name, converted(getattr(value, each.name), record)) for each in fields(value)])
    if isinstance(value, (list, tuple)):
        items = (converted(item, record) for item in value)
        return kind(*items) if isinstance(value, tuple) and hasattr(value, "_fields") else kind(items)
    if isinstance(value, dict):
        pairs = ((converted(key, record), converted(item, record)) for key, item in value.items())
        if not (has("ASDICT_KNOWS_DEFAULTDICT") and hasattr(kind, "default_factory")):
            return kind(pairs)
        twin = kind(value.default_factory)
        for key, item in pairs:
            twin[key] = item
        return twin
    from copy import deepcopy

    return deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    require_instance(obj, "asdict")
    return converted(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    require_instance(obj, "astuple")
    return converted(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any = MISSING, /, **changes: Any) -> Any:
    if obj is MISSING:
        if "obj" in changes and not has("DATACLASS_TAKES_POSITIONALS"):
            refuse("replace(obj=...)")
        raise unworded(TypeError)
    require_instance(obj, "replace")
    return _replace(obj, **changes)


def unstated_type() -> Any:
    if not has("LAZY_ANNOTATIONS"):
        return "typing.Any"
    import typing

    return typing.Any


def read_fields(items: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """The annotations and the defaults that `make_dataclass` is given."""
    annotations: dict[str, Any] = {}
    defaults = {}
    for item in items:
        if isinstance(item, str):
            item = item, unstated_type()
        if len(item) not in (2, 3):
            raise TypeError(f"Invalid field: {item!r}")
        name, hint, *default = item
        if not isinstance(name, str) or not name.isidentifier():
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if name in KEYWORDS:
            raise TypeError(f"Field names must not be keywords: {name!r}")
        if name in annotations:
            raise TypeError(f"Field name duplicated: {name!r}")
        annotations[name] = hint
        if default:
            defaults[name] = default[0]
    return annotations, defaults


def make_dataclass(cls_name: str, fields: Any, *, bases: Any = (), namespace: Any = None, **options: Any) -> Any:
    from types import new_class

    module = options.pop("module", None) if has("MADE_DATACLASS_KNOWS_MODULE") else None
    decorator = options.pop("decorator", dataclass) if has("MADE_DATACLASS_TAKES_DECORATOR") else dataclass
    options = _with_defaults("make_dataclass", options)
    annotations, defaults = read_fields(fields)
    entries = {**(namespace or {}), **defaults}
    if not has("LAZY_ANNOTATIONS"):
        entries["__annotations__"] = annotations
    entries.setdefault("__module__", "types")
    made = new_class(cls_name, bases, None, lambda body: body.update(entries))
    if has("LAZY_ANNOTATIONS"):
        annotate(made, annotations.copy)
    if has("MADE_DATACLASS_KNOWS_MODULE"):
        made.__module__ = calling_module() if module is None else module
    return decorator(made, **options)
