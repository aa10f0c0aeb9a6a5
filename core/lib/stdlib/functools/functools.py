"""functools: wrappers and partial application. Caching and dispatch load on first use."""

from __future__ import annotations

from _methods import MISSING, anonymous, arguments_text, class_getitem, comparisons, dotted_name, guarded_repr, named
from _model import (
    allocate,
    globals_of,
    has,
    has_type,
    is_placeholder,
    lookup,
    message,
    native,
    own_dict,
    refuse,
    type_name,
    unmodelled,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WRAPPER_ASSIGNMENTS = tuple(("__module__ __name__ __qualname__ __doc__ " + message("WRAPPER_ANNOTATIONS")).split())
WRAPPER_UPDATES = ("__dict__",)


def __lazy__(name: str) -> Any:
    return globals_of("_caching" if "cache" in name else "_singledispatch")[name]


def docstring_of(value: Any) -> Any:
    """Its `__doc__`, or MISSING. One that is unknown, or not yet written out, is passed on without being read."""
    if has_type(value, type(len), type(str.upper), type(str.__add__)):
        return unmodelled("the docstring of a builtin")
    for owner in value, type(value):
        entries = own_dict(owner) or {}
        if "__doc__" in entries:
            stored = entries.get("__doc__")
            return stored if is_placeholder(stored) else getattr(value, "__doc__", MISSING)
    return getattr(value, "__doc__", MISSING)


def update_wrapper(
    wrapper: Any, wrapped: Any, assigned: Any = WRAPPER_ASSIGNMENTS, updated: Any = WRAPPER_UPDATES
) -> Any:
    for name in assigned:
        value = docstring_of(wrapped) if name == "__doc__" else getattr(wrapped, name, MISSING)
        if value is not MISSING:
            setattr(wrapper, name, value)
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, {}))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: Any, assigned: Any = WRAPPER_ASSIGNMENTS, updated: Any = WRAPPER_UPDATES) -> Any:
    return partial(update_wrapper, wrapped=wrapped, assigned=assigned, updated=updated)


def bound(function: Any, instance: Any) -> Any:
    return function if instance is None else type(bound.__get__(0))(function, instance)


class partial(metaclass=native):
    __func: Any
    __given: Any
    __keywords: Any
    args = property(lambda self: self.__given)  # `__args` would pass for the parts of a hint.

    def __new__(cls, func: Any, /, *args: Any, **keywords: Any) -> Any:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        calls_alike = lookup(type(func), "__call__") is vars(partial)["__call__"] and not own_dict(func)
        if calls_alike and (type(func) is cls is partial or has("PARTIAL_SUBCLASSES_FLATTEN")):
            func, args, keywords = func.__func, func.__given + args, {**func.__keywords, **keywords}
        self = allocate(cls)
        self.__func, self.__given, self.__keywords = func, args, keywords
        return self

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.__func(*self.__given, *args, **{**self.__keywords, **keywords})

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if has("PARTIAL_BINDS"):
            return bound(self, instance)
        if instance is not None:
            import warnings

            warnings.warn(
                "functools.partial will be a method descriptor in future Python versions; "
                "wrap it in staticmethod() if you want to preserve the old behavior",
                FutureWarning,
                stacklevel=2,
            )
        return self

    @guarded_repr
    def __repr__(self: Any) -> str:
        name = dotted_name(type(self), ()) if has("PARTIAL_REPR_HAS_MODULE") else type_name(type(self))
        return f"{name}({arguments_text((self.__func, *self.__given), self.__keywords)})"

    def __reduce__(self) -> Any:
        return type(self), (self.__func,), (self.__func, self.__given, self.__keywords, vars(self) or None)

    def __setstate__(self, state: Any) -> None:
        self.__func, self.__given, self.__keywords, attributes = state
        vars(self).update(attributes or {})


def fill_partialmethod(self: Any, func: Any, /, *args: Any, **keywords: Any) -> None:
    if not callable(func) and not hasattr(func, "__get__"):
        raise unworded(TypeError)
    if has_type(func, partialmethod):
        func, args, keywords = func.func, func.args + args, {**func.keywords, **keywords}
    self.func, self.args, self.keywords = func, args, keywords
    if has("PARTIAL_BINDS"):
        self._phcount, self._merger = 0, None


class partialmethod:
    __class_getitem__ = class_getitem
    # Each version has one of the two.
    __init__: Any = fill_partialmethod

    @anonymous
    def __new__(cls, /, *args: Any, **keywords: Any) -> Any:
        self = allocate(cls)
        fill_partialmethod(self, *args, **keywords)
        return self

    def __get__(self, obj: Any, cls: Any = None) -> Any:
        target = self.func.__get__(obj, cls) if hasattr(self.func, "__get__") else self.func
        if target is self.func:
            return bound(self._make_unbound_method(), obj)
        result: Any = partial(target, *self.args, **self.keywords)
        if hasattr(target, "__self__"):
            result.__self__ = target.__self__
        return result

    def _make_unbound_method(self) -> Any:
        def _method(first: Any, /, *args: Any, **keywords: Any) -> Any:
            return self.func(first, *self.args, *args, **{**self.keywords, **keywords})

        _method.__isabstractmethod__ = self.__isabstractmethod__
        return _method

    @property
    def __isabstractmethod__(self) -> Any:
        return getattr(self.func, "__isabstractmethod__", False)


def reduce(function: Any, iterable: Any, total: Any = MISSING, /, **initial: Any) -> Any:
    if initial:
        refuse("functools.reduce() with keywords")
    try:
        items = (item for item in iterable)
    except TypeError:
        items = None
    if items is None:
        raise TypeError("reduce() arg 2 must support iteration")
    for item in items:
        total = item if total is MISSING else function(total, item)
    if total is MISSING:
        raise TypeError(message("REDUCE_OF_NOTHING"))
    return total


def compared_keys(self: Any, other: Any, is_equality: bool) -> Any:
    if type(other) is not KeyWrapper:
        raise TypeError("other argument must be K instance")
    return self.__compare(self.__obj, other.__obj), 0


class KeyWrapper(metaclass=native):
    __compare: Any

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(compared_keys)

    def __call__(self, obj: Any) -> Any:
        key = cmp_to_key(self.__compare)
        key.__obj = obj
        return key


def cmp_to_key(mycmp: Any) -> Any:
    key = allocate(KeyWrapper)
    key.__compare = mycmp
    return key


def derived_comparison(name: str, root: str) -> Any:
    """Makes one of lt, le, gt and ge from another, asking about equality only where that can change the answer."""
    is_opposite = name[0] != root[0]
    # `lt` is exactly `not ge`, but `not gt` only if the two are also unequal.
    needs_equality = is_opposite == (name[1] == root[1])

    def compare(self: Any, other: Any) -> Any:
        method = f"__{root}__"
        answer = (
            getattr(type(self), method)(self, other) if has("ORDERING_ASKS_THE_TYPE") else getattr(self, method)(other)
        )
        if answer is NotImplemented:
            return answer
        if is_opposite:
            answer = not answer
        if not needs_equality:
            return answer
        if name[1] == "e":
            return answer or self == other
        return answer and self != other

    return named(compare, f"_{name}_from_{root}")


# From each comparison: its mirror image, the other on its side, and its negation. `vars` shows that order.
DERIVED = {"lt": ("gt", "le", "ge"), "le": ("ge", "lt", "gt"), "gt": ("lt", "ge", "le"), "ge": ("le", "gt", "lt")}


def total_ordering(cls: Any) -> Any:
    given = [name for name in DERIVED if getattr(cls, f"__{name}__", None) is not getattr(object, f"__{name}__")]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in DERIVED[given[0]]:
        if name not in given:
            method = derived_comparison(name, given[0])
            method.__name__ = f"__{name}__"
            setattr(cls, method.__name__, method)
    return cls
