"""The part of `annotationlib` that a metaclass needs to read a class body from 3.14."""

from _annotations import annotate_function, stored_annotations
from _model import annotation_texts, globals_of, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VALUE, FORWARDREF, STRING = 1, 3, 4


def __lazy__(name: str) -> Any:
    if name != "Format":
        return globals_of("_typing_hints")[name]
    from enum import IntEnum

    class Format(IntEnum):
        __qualname__ = "Format"
        __format__: Any = int.__format__
        VALUE, VALUE_WITH_FAKE_GLOBALS, FORWARDREF, STRING = 1, 2, 3, 4

    return Format


def get_annotate_from_class_namespace(obj: Any) -> Any:
    return annotate_function(obj)


def _as_values(read: Any, format: int) -> Any:
    if format not in (VALUE, FORWARDREF):
        refuse("this format of annotations")
    try:
        return read()
    except NameError:
        if format == FORWARDREF:
            refuse("annotations as forward references")
        raise


def call_annotate_function(annotate: Any, format: int, *, owner: Any = None) -> Any:
    texts = format == STRING and annotation_texts(annotate)
    return texts or _as_values(lambda: annotate(VALUE), format)


def get_annotations(
    obj: Any, *, globals: Any = None, locals: Any = None, eval_str: bool = False, format: int = VALUE
) -> Any:
    if format == STRING and getattr(obj, "__annotate__", None):
        return call_annotate_function(obj.__annotate__, format)
    found = _as_values(lambda: stored_annotations(obj), format)
    if found is None and not callable(obj):
        raise TypeError(f"{obj!r} does not have annotations")
    if not eval_str:
        return dict(found or ())
    from _typing_hints import evaluated

    return evaluated(obj, found or {}, globals, locals)
