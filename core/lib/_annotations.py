"""Reads a class's annotations while it is being made, when from 3.14 some cannot be evaluated yet."""

from _model import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Unresolved(str):
    """The source text of an annotation that names something not yet defined."""


def evaluate_each(annotate: Any, namespace: Any) -> dict[str, Any]:
    from _model import annotation_texts

    cells = zip(annotate.__code__.co_freevars, annotate.__closure__ or ())
    scope = {}
    for name, cell in cells:
        try:
            scope[name] = cell.cell_contents
        except ValueError:
            pass
    scope.update(namespace)
    values = {}
    for name, text in (annotation_texts(annotate) or {}).items():
        try:
            values[name] = eval(text, annotate.__globals__, scope)
        except NameError:
            values[name] = Unresolved(text)
    return values


def annotate_function(namespace: Any) -> Any:
    return namespace.get("__annotate__", namespace.get("__annotate_func__"))


def body_annotations(namespace: Any) -> Any:
    annotate = annotate_function(namespace)
    if "__annotations__" in namespace or not annotate:
        return namespace.get("__annotations__", {})
    try:
        return annotate(1)
    except NameError:
        return evaluate_each(annotate, namespace)


def own_annotations(cls: Any) -> Any:
    """The annotations written in this class, never those of a base."""
    if has("LAZY_ANNOTATIONS"):
        try:
            return getattr(cls, "__annotations__", {})
        except NameError:
            pass
    found = body_annotations(cls.__dict__)
    return found if isinstance(found, dict) else {}


def stored_annotations(thing: Any) -> Any:
    """None if it has none. From 3.14 a wrapper may hold only the function that makes them."""
    found = getattr(thing, "__annotations__", None)
    annotate = found is None and has("LAZY_ANNOTATIONS") and getattr(thing, "__annotate__", None)
    return annotate(1) if annotate else found
