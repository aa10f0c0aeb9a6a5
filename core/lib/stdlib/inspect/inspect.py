"""The part of `inspect` that asks what kind of thing an object is."""

from _methods import MISSING, is_function, named
from _model import globals_of, has, has_type, lookup, native_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CO_GENERATOR, CO_COROUTINE, CO_ITERABLE_COROUTINE, CO_ASYNC_GENERATOR = 32, 128, 256, 512


def __lazy__(name: str) -> Any:
    return globals_of("annotationlib" if name == "get_annotations" and has("LAZY_ANNOTATIONS") else "_signature")[name]


def _predicate(name: str, tp_name: str) -> None:
    globals()[name] = named(lambda object: is_a(object, tp_name), name)


for _name in "ismodule isfunction ismethod isgenerator iscoroutine iscode isframe istraceback".split():
    _predicate(_name, _name[2:])
_predicate("isclass", "type")
_predicate("isbuiltin", "builtin_function_or_method")
_predicate("isasyncgen", "async_generator")
_predicate("ismethodwrapper", "method-wrapper")
_predicate("ismemberdescriptor", "member_descriptor")
_predicate("isgetsetdescriptor", "getset_descriptor")


def is_a(value: Any, *tp_names: str) -> bool:
    return isinstance(value, tuple(map(native_type, tp_names)))


def _descriptor_methods(value: Any) -> Any:
    is_excluded = is_a(value, "type", "method", "function")
    return [not is_excluded and hasattr(type(value), name) for name in ("__get__", "__set__", "__delete__")]


def ismethoddescriptor(object: Any) -> bool:
    gets, sets, deletes = _descriptor_methods(object)
    if has("METHOD_DESCRIPTORS_LACK_DELETE"):
        # In 3.13 a partial has a __get__ that only warns.
        sets = sets or deletes or (is_a(object, "functools.partial") and not has("PARTIALS_ARE_ROUTINES"))
    return gets and not sets


def isdatadescriptor(object: Any) -> bool:
    gets, sets, deletes = _descriptor_methods(object)
    return sets or deletes if has("DATA_DESCRIPTORS_NEED_NO_GET") else sets and gets


def isroutine(object: Any) -> bool:
    return (
        is_a(object, "builtin_function_or_method", "function", "method")
        or ismethoddescriptor(object)
        or (has("METHOD_WRAPPERS_ARE_ROUTINES") and is_a(object, "method-wrapper"))
    )


def _has_flag(function: Any, flag: int) -> bool:
    while is_a(function, "method"):
        function = function.__func__
    while has("PREDICATES_SEE_PARTIALS") and is_a(function, "functools.partial"):
        function = function.func
        if is_a(function, "method"):
            refuse("inspecting a partial of a method")
    if is_function(function):
        if flag == CO_GENERATOR and not hasattr(function, "__wrapped__"):
            function.__code__.co_filename  # noqa: B018 (refuses a function of the models, whose body is not CPython's)
        return bool(function.__code__.co_flags & flag)
    return hasattr(function, "__code__") and refuse("inspecting an imitation of a function")


def isgeneratorfunction(obj: Any) -> bool:
    return _has_flag(obj, CO_GENERATOR)


def iscoroutinefunction(obj: Any) -> bool:
    return _has_flag(obj, CO_COROUTINE)


def isasyncgenfunction(obj: Any) -> bool:
    return _has_flag(obj, CO_ASYNC_GENERATOR)


def isawaitable(object: Any) -> bool:
    from collections.abc import Awaitable

    is_marked = is_a(object, "generator") and object.gi_code.co_flags & CO_ITERABLE_COROUTINE
    return bool(is_marked) or is_a(object, "coroutine") or isinstance(object, Awaitable)


def isabstract(object: Any) -> bool:
    from abc import ABCMeta

    if not isinstance(object, type):
        return False
    if has_type(object, ABCMeta) and not hasattr(object, "__abstractmethods__"):
        refuse("inspect.isabstract of a class that is still being made")
    return bool(getattr(object, "__abstractmethods__", None))


def getmro(cls: Any) -> Any:
    return cls.__mro__


def getmembers(object: Any, predicate: Any = None) -> Any:
    if lookup(type(object), "__members__") or lookup(type(object), "__getattr__"):
        refuse("inspect.getmembers of an enum or of an object with __getattr__")
    members = []
    for name in dir(object):
        value = getattr(object, name, MISSING)
        if value is MISSING and isinstance(object, type):
            value = lookup(object, name, MISSING)
        if value is not MISSING and (not predicate or predicate(value)):
            members.append((name, value))
    return members


def getattr_static(obj: Any, attr: str, default: Any = MISSING) -> Any:
    from _static import static_attribute

    found = static_attribute(obj, attr, default)
    if found is MISSING:
        raise AttributeError(attr)
    return found


def unwrap(func: Any, *, stop: Any = None) -> Any:
    while hasattr(func, "__wrapped__") and not (stop and stop(func)):
        if isinstance(func, type):
            refuse("unwrapping a class")
        func = func.__wrapped__
    return func
