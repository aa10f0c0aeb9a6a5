"""The __annotations__ of a class or a module, which lives in its own dictionary and is never inherited."""

from _model import has, own_dict, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read(owner: Any, cache_name: str) -> Any:
    entries = own_dict(owner)
    if "__annotations__" in entries:
        return entries["__annotations__"]
    if cache_name not in entries:
        annotate = owner.__annotate__ if has("CLASS_ANNOTATIONS_LAZY") else None
        annotations = annotate(1) if callable(annotate) else {}
        if not isinstance(annotations, dict):
            raise unworded(TypeError)
        own_dict(owner, True)[cache_name] = annotations
    return entries[cache_name]


def check_annotate(annotate: object) -> None:
    if annotate is not None and not callable(annotate):
        raise TypeError("__annotate__ must be callable or None")
