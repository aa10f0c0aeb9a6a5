"""Mocks that copy another object: its names for a spec, and its members and signatures for an autospec."""

from inspect import CO_COROUTINE, is_a
from unittest.mock import RECORDS, MagicMock, NonCallableMagicMock, NonCallableMock

from _methods import is_dunder
from _model import has, has_type, is_placeholder, lookup, native_type, own_dict, refuse, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def refuse_if_async(value: Any) -> None:
    if is_placeholder(value):
        return
    function = value.__func__ if is_a(value, "classmethod", "staticmethod", "method") else value
    if has("MOCKS_KNOW_ASYNC") and is_a(function, "function") and function.__code__.co_flags & CO_COROUTINE:
        refuse("unittest.mock.AsyncMock")


def _members(spec: Any, names: Any) -> Any:
    """Reads each attribute, so that its getter runs. What we have not modelled stays a placeholder."""
    members = {}
    for name in names:
        found = lookup(spec if isinstance(spec, type) else type(spec), name)
        try:
            if not is_dunder(name):
                members[name] = found if is_placeholder(found) else getattr(spec, name)
        except AttributeError:
            pass
    return members


def names_of(spec: Any) -> Any:
    if has_type(spec, NonCallableMock, native_type("module")) or lookup(type(spec), "__await__"):
        refuse("a mock, a module or an awaitable as a spec")
    if lookup(type(spec), "__class__") is not lookup(object, "__class__"):
        refuse("a spec that claims a class")
    refuse_if_async(spec)
    names = dir(spec)
    # Only the program's own getters could tell that they ran.
    if has("SPEC_RUNS_GETTERS") and type(spec).__module__ != "builtins":
        _members(spec, names)
    return names


def normalised(mock: Any, call: Any) -> Any:
    """The call's arguments as the spec would receive them. Raises TypeError if it would not."""
    from _signature_reading import signature

    spec = mock.__spec
    is_bound = isinstance(spec, type) or (mock.__autospec and mock.__skips_self)
    if isinstance(spec, type):
        spec = spec.__call__ if mock.__autospec and mock.__is_instance else spec.__init__
    if spec is object.__init__:
        return call[0], call[1]
    args = (None, *call[0]) if is_bound else call[0]
    bound = signature(spec).bind(*args, **call[1])
    return bound.args, bound.kwargs


def is_callable(spec: Any, as_instance: bool) -> bool:
    return lookup(spec, "__call__") is not None if as_instance and isinstance(spec, type) else callable(spec)


def autospec(spec: Any, is_strict: bool, is_instance: bool, options: Any) -> Any:
    if has("AUTOSPEC_ADDS_FIELDS") and is_instance and hasattr(spec, "__dataclass_fields__"):
        refuse("an autospec of a dataclass")
    if is_a(spec, "staticmethod", "classmethod"):
        refuse("an autospec of a staticmethod or classmethod object")
    if type(spec) in (list, tuple):
        spec = type(spec)
    if spec is None or lookup(type(spec), "__set__"):
        return (NonCallableMagicMock if spec is None else MagicMock)(**options)
    kind = MagicMock if is_callable(spec, is_instance) else NonCallableMagicMock
    mock = kind(**{"spec_set" if is_strict else "spec": spec}, **options)
    members = _members(spec, mock.__names)

    def adopted(child: Any, link: str) -> Any:
        child.__parent, child.__link = mock, link
        return child

    def member(name: str) -> Any:
        if name not in members or is_placeholder(members[name]):
            refuse(f"an autospec of the attribute {name}")
        value = members[name]
        child = adopted(autospec(value, is_strict and not is_a(value, "function", "method"), False, {}), "." + name)
        child.__skips_self = isinstance(spec, type) and is_a(lookup(spec, name), "function")
        return child

    mock.__autospec, mock.__is_instance, mock.__skips_self = member, is_instance, False
    if isinstance(spec, type) and not is_instance and "return_value" not in options:
        mock.return_value = adopted(autospec(spec, is_strict, True, {}), "()")
    return mock


def _as_function(mock: Any, original: Any) -> Any:
    """A real function, so that it binds as a method. It takes over the mock's records."""

    def function(*args: Any, **kwargs: Any) -> Any:
        return mock(*args, **kwargs)

    shown = own_dict(function)
    for name in [
        *RECORDS,
        "method_calls",
        "reset_mock",
        *[name for name in vars(NonCallableMock) if name.startswith("assert")],
    ]:
        shown[name] = getattr(mock, name)
    shown.update(mock=mock, __signature__=unmodelled("the signature of an autospec"))
    function.__name__ = function.__qualname__ = original.__name__
    function.__module__, function.__doc__ = original.__module__, None
    mock.__record = function
    return function


def create_autospec(spec: Any, spec_set: bool = False, instance: bool = False, **kwargs: Any) -> Any:
    mock = autospec(spec, spec_set, instance, kwargs)
    return _as_function(mock, spec) if is_a(spec, "function", "method") else mock


create_autospec.__module__ = "unittest.mock"
