"""The parts of `types` that are written in Python: the class statement as functions."""

from _methods import is_function
from _model import has, make_awaitable, most_derived, refuse, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GENERATOR = 0x20  # a flag of code objects


def __getattr__(name: str) -> Any:
    if name == "CapsuleType":
        refuse("types.CapsuleType")
    raise AttributeError(f"module 'types' has no attribute {name!r}")


def resolve_bases(bases: Any) -> Any:
    resolved: list[Any] = []
    replaced = False
    for base in bases:
        if isinstance(base, type) or not hasattr(base, "__mro_entries__"):
            resolved.append(base)
            continue
        entries = base.__mro_entries__(bases)
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved += entries
        replaced = True
    return tuple(resolved) if replaced else bases


def prepare_class(name: str, bases: Any = (), kwds: Any = None) -> Any:
    keywords = dict(kwds or ())
    meta = keywords.pop("metaclass", type(bases[0]) if bases else type)
    if isinstance(meta, type):
        meta = most_derived(meta, tuple(bases))
    namespace = meta.__prepare__(name, bases, **keywords) if hasattr(meta, "__prepare__") else {}
    return meta, namespace, keywords


def new_class(name: str, bases: Any = (), kwds: Any = None, exec_body: Any = None) -> Any:
    real_bases = resolve_bases(bases) if has("BASES_ARE_RESOLVED") else bases
    meta, namespace, keywords = prepare_class(name, real_bases, kwds)
    if exec_body is not None:
        exec_body(namespace)
    if real_bases is not bases:
        namespace["__orig_bases__"] = bases
    return meta(name, real_bases, namespace, **keywords)


def get_original_bases(cls: Any, /) -> Any:
    if not isinstance(cls, type):
        raise TypeError(f"Expected an instance of type, not {type(cls).__name__!r}")
    return cls.__dict__.get("__orig_bases__", cls.__bases__)


def coroutine(func: Any) -> Any:
    if not is_function(func) or not func.__code__.co_flags & _GENERATOR:
        refuse("types.coroutine on anything but a generator function")
    make_awaitable(func)
    return func


class DynamicClassAttribute:
    """A property that the class itself does not have, so the metaclass gets to answer."""

    def __init__(self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: Any = None) -> None:
        self.fget, self.fset, self.fdel = fget, fset, fdel
        self.__doc__ = unmodelled("the docstring of this attribute")
        self.overwrite_doc = doc is None
        self.__isabstractmethod__ = bool(getattr(fget, "__isabstractmethod__", False))

    def __get__(self, instance: Any, ownerclass: Any = None) -> Any:
        if instance is not None:
            return _accessor(self.fget, "unreadable attribute")(instance)
        if self.__isabstractmethod__:
            return self
        raise AttributeError

    def __set__(self, instance: Any, value: Any) -> None:
        _accessor(self.fset, "can't set attribute")(instance, value)

    def __delete__(self, instance: Any) -> None:
        _accessor(self.fdel, "can't delete attribute")(instance)

    def setter(self, fset: Any) -> Any:
        return type(self)(self.fget, fset, self.fdel)

    def getter(self, fget: Any) -> Any:
        return type(self)(fget, self.fset, self.fdel)

    def deleter(self, fdel: Any) -> Any:
        return type(self)(self.fget, self.fset, fdel)


def _accessor(function: Any, complaint: str) -> Any:
    if function is None:
        raise AttributeError(complaint)
    return function
