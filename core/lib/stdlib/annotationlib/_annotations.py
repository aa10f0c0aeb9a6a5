"""Reads and writes annotations, which from 3.14 are made on demand and may name what is not yet defined."""

from _methods import dotted_name
from _model import annotation_texts, has, has_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Unresolved(str):
    """The source text of an annotation that names something not yet defined."""


def evaluate_each(function: Any, namespace: Any) -> dict[str, Any]:

    cells = zip(function.__code__.co_freevars, function.__closure__ or ())
    scope = {}
    for name, cell in cells:
        try:
            scope[name] = cell.cell_contents
        except ValueError:
            pass
    scope.update(namespace)
    values = {}
    for name, text in (annotation_texts(function) or {}).items():
        try:
            values[name] = eval(text, function.__globals__, scope)
        except NameError:
            values[name] = Unresolved(text)
    return values


def annotate_function(namespace: Any) -> Any:
    return namespace.get("__annotate__", namespace.get("__annotate_func__"))


def annotate(target: Any, read: Any) -> None:
    """Gives the target its annotations: at once, or from 3.14 when they are first asked for."""
    if has("LAZY_ANNOTATIONS"):
        target.__annotate__ = lambda format: read()
    else:
        target.__annotations__ = read()


def formatannotation(annotation: Any) -> str:
    if getattr(annotation, "__module__", None) == "typing":
        text = repr(annotation)
        if has("ANNOTATIONS_LOSE_WHOLE_WORDS") and any(part[-1:].isalnum() for part in text.split("typing.")[:-1]):
            refuse("a hint with a module whose name ends in typing")
        return text.replace("typing.", "")
    if type(annotation).__name__ == "GenericAlias":
        return repr(annotation)
    return dotted_name(annotation) if has_type(annotation, type) else repr(annotation)


formatannotation.__module__ = "inspect"


def defaults_by_name(function: Any) -> dict[str, Any]:
    code = function.__code__
    positional = zip(code.co_varnames[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1])
    return dict(positional, **function.__kwdefaults__ or {})


def body_annotations(namespace: Any) -> Any:
    function = annotate_function(namespace)
    if "__annotations__" in namespace or not function:
        return namespace.get("__annotations__", {})
    try:
        return function(1)
    except NameError:
        return evaluate_each(function, namespace)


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
    function = found is None and has("LAZY_ANNOTATIONS") and getattr(thing, "__annotate__", None)
    return function(1) if function else found
