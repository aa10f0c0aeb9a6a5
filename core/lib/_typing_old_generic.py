"""3.6 only: `List` is a real class, an ABC, and `List[int]` is a new child of it."""

from abc import ABCMeta

from _model import ask_instance, ask_subclass, called_from, own_dict, refuse, step, unmodelled
from _typing_arguments import (
    VARIABLES,
    as_types,
    callable_parts,
    origin_of,
    parameter_names,
    remembered,
    stock_variable,
    tuple_parts,
)
from _typing_guard import unwatched
from _typing_old_forms import TypingMeta
from _typing_parameters import class_variables, declared_variables
from _typing_parts import (
    as_tuple,
    compose,
    fill_parameters,
    hint_repr,
    parts_of,
    signature_repr,
    substitute,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"

BASES = {
    "Generic": "Awaitable AsyncIterable Iterable Container ContextManager Type",
    "Awaitable": "Coroutine",
    "AsyncIterable": "AsyncIterator",
    "AsyncIterator": "AsyncGenerator",
    "Iterable": "Iterator Reversible",
    "Iterator": "Generator",
    "Sized Iterable Container": "Collection",
    "Collection": "AbstractSet Mapping",
    "AbstractSet": "MutableSet FrozenSet",
    "MutableSet": "Set",
    "Mapping": "MutableMapping",
    "MutableMapping": "Dict DefaultDict ChainMap",
    "Dict": "Counter",
    "Reversible Collection": "Sequence",
    "Sequence": "MutableSequence ByteString",
    "MutableSequence": "List Deque",
    "Sized Iterable": "MappingView",
    "MappingView AbstractSet": "KeysView ItemsView",
    "MappingView": "ValuesView",
    "": "Tuple Callable",
}
UNCALLABLE = "List", "Dict", "Set", "FrozenSet", "Tuple"
CONCRETE = "Deque", "DefaultDict", "Counter", "ChainMap"


def bare(cls: Any) -> Any:
    return cls._gorg if isinstance(cls, GenericMeta) else cls


def list_private_names(cls: type) -> None:
    """Gives a program's generic class the names that CPython keeps on it, in their order."""
    entries = own_dict(cls)
    del entries["_abc_negative_cache"], entries["_abc_negative_cache_version"]
    cache = "_abc_generic_negative_cache"
    for name in f"{cache} {cache}_version __parameters__ __args__ __next_in_mro__ __orig_bases__ __tree_hash__".split():
        entries[name] = unmodelled(f"{cls.__name__}.{name}")


def build(meta: Any, name: str, bases: Any, namespace: Any, **attributes: Any) -> Any:
    """Makes the class. Subscripted bases are remembered, but their bare classes are inherited."""
    real = tuple(map(bare, bases))
    if any(isinstance(base, GenericMeta) and base is not Generic for base in real):
        real = tuple(base for base in real if base is not Generic)
    origin = attributes.get("__origin__")
    unset = {"__origin__": origin, "__extra__": attributes.get("__extra__"), "_gorg": None}
    cls = ABCMeta.__new__(meta, name, real, {**namespace, **unset})
    known = {"_gorg": bare(origin) if origin else cls, "__args__": None, "__orig_bases__": bases}
    if cls.__module__ != "typing":
        list_private_names(cls)
    for key, value in {**known, **attributes}.items():
        type.__setattr__(cls, key, value)
    return cls


def subscripted(origin: Any, written: Any, parts: Any) -> Any:
    root = bare(origin)
    namespace = {key: value for key, value in vars(root).items() if key not in layout_names(root)}
    cls = build(
        type(root),
        root.__name__,
        (root, *root.__bases__),
        {**namespace, "__qualname__": root.__qualname__},
        __origin__=origin,
        __extra__=root.__extra__,
        __args__=written,
        __orig_bases__=root.__orig_bases__,
    )
    compose(cls, parts, lambda others: subscripted(root, others, others))
    type.__setattr__(cls, "__parameters__", cls.__free)
    return cls


def layout_names(cls: Any) -> Any:
    return "__dict__", "__weakref__", "__slots__", *vars(cls).get("__slots__", ())


def parameterize(cls: Any, item: Any) -> Any:
    if parts_of(cls) is not None:
        if cls.__origin__ is Generic:
            raise TypeError(f"Cannot subscript already-subscripted {cls}")
        values = as_types(as_tuple(item))
        return subscripted(cls, values, substitute(cls, values).__args)
    if type(cls) in (TupleMeta, CallableMeta) and cls.__module__ == "typing":
        parts = (tuple_parts if type(cls) is TupleMeta else callable_parts)(item)
        return subscripted(cls, parts, parts)
    is_marker = repr(cls) in ("typing.Generic", "typing.Protocol")
    if not (cls.__parameters__ or is_marker):
        raise TypeError(f"{cls} is not a generic class")
    if item == ():
        raise TypeError(f"Parameter list to {cls.__qualname__}[...] cannot be empty")
    parts = as_types(as_tuple(item))
    if is_marker:
        return subscripted(cls, parts, declared_variables(cls, parts))
    return subscripted(cls, parts, fill_parameters(cls, cls.__parameters__, parts))


class GenericMeta(TypingMeta, ABCMeta):
    __forwarding = False

    def __new__(cls, name: str, bases: Any, namespace: Any) -> Any:
        if bases and any(base is Generic for base in bases):
            raise TypeError("Cannot inherit from plain Generic")
        return build(cls, name, bases, namespace, __parameters__=class_variables(bases))

    def __repr__(cls) -> str:
        name, parts = TypingMeta.__repr__(cls), parts_of(cls)
        if parts is None:
            return name
        if type(cls) is CallableMeta:
            return f"{name}[{signature_repr(parts, hint_repr)}]"
        return f"{name}[{', '.join(map(hint_repr, parts))}]"

    def __eq__(cls, other: Any) -> Any:
        if not isinstance(other, GenericMeta):
            return NotImplemented
        parts = parts_of(cls)
        return cls is other or (parts is not None and bare(cls) is bare(other) and parts == parts_of(other))

    def __hash__(cls) -> int:
        return hash((cls.__name__, parts_of(cls)))

    def __getitem__(cls, item: Any) -> Any:
        return remembered((cls, item), lambda: parameterize(cls, item))

    def __setattr__(cls, name: str, value: Any) -> None:
        special = name[:2] == name[-2:] == "__" or name.startswith("_abc_")
        type.__setattr__(cls if special else bare(cls), name, value)

    def __instancecheck__(cls, instance: Any) -> bool:
        return ask_subclass(instance.__class__, cls)

    def __subclasscheck__(cls: Any, candidate: Any) -> bool:
        searched = called_from()[1] in ("abc", "functools")
        if parts_of(cls) is not None:
            if searched:
                return False
            step("not-checkable", candidate, cls, "subscripted", False)
            raise TypeError("Parameterized generics cannot be used with class or instance checks")
        if cls is Generic:
            step("not-checkable", candidate, cls, "special-form", False)
            raise TypeError("Class typing.Generic cannot be used with class or instance checks")
        unwatched(candidate)
        if cls.__extra__ and not cls.__forwarding and forward(cls, candidate, searched):
            return True
        return super().__subclasscheck__(candidate)


def forward(cls: Any, candidate: Any, silently: bool) -> bool:
    """Asks the class that `cls` stands for, whose own search may well come back to `cls`."""
    cls.__forwarding = True
    try:
        if silently:
            return issubclass(candidate, cls.__extra__)
        step("alias-origin", cls, cls.__extra__, None, None)
        return ask_subclass(candidate, cls.__extra__)
    finally:
        cls.__forwarding = False


class TupleMeta(GenericMeta):
    __getitem__ = GenericMeta.__getitem__

    def __instancecheck__(cls, instance: Any) -> bool:
        return ask_instance(instance, as_tuple_class(cls, "isinstance", instance))

    def __subclasscheck__(cls, candidate: Any) -> bool:
        return ask_subclass(candidate, as_tuple_class(cls, "issubclass", candidate))


def as_tuple_class(cls: Any, check: str, subject: Any) -> type:
    if parts_of(cls) is not None:
        step("not-checkable", subject, cls, "subscripted", False)
        raise TypeError(f"Parameterized Tuple cannot be used with {check}().")
    step("alias-origin", cls, tuple, None, None)
    return tuple


class CallableMeta(GenericMeta):
    __repr__ = GenericMeta.__repr__
    __getitem__ = GenericMeta.__getitem__


def instantiate(cls: Any, *args: Any, **kwargs: Any) -> Any:
    """`Box[int]()` makes a plain Box, so it must call `__init__` itself."""
    root = bare(cls)
    name = root.__name__ if root.__module__ == "typing" else ""
    if name == "Generic":
        raise TypeError("Type Generic cannot be instantiated; it can be used only as a base class")
    if name in UNCALLABLE:
        raise TypeError(f"Type {name} cannot be instantiated; use {name.lower()}() instead")
    if name == "Callable":
        raise TypeError("Type Callable cannot be instantiated; use a non-abstract subclass instead")
    if name in CONCRETE:
        return root.__extra__(*args, **kwargs)
    owners = (base for base in root.__mro__ if not isinstance(base, GenericMeta))
    new = next(base for base in owners if "__new__" in vars(base)).__new__
    plain = new is object.__new__ and root.__init__ is not object.__init__
    made = new(root) if plain else new(root, *args, **kwargs)
    if root is not cls:
        try:
            made.__orig_class__ = cls
        except AttributeError:
            pass
        made.__init__(*args, **kwargs)
    return made


def borrowed_hook(cls: Any, candidate: Any) -> Any:
    """A check has already asked the real ABC; only a direct call needs that ABC's hook."""
    direct = cls.__extra__ and called_from()[1] != "abc"
    return cls.__extra__.__subclasshook__(candidate) if direct else NotImplemented


def stock_class(meta: Any, name: str, bases: Any, extra: Any, parameters: Any) -> Any:
    namespace = {"__module__": "typing", "__slots__": (), "__new__": instantiate}
    namespace["__subclasshook__"] = classmethod(borrowed_hook)
    variables = tuple(map(stock_variable, parameters))
    return build(meta, name, bases, namespace, __extra__=extra, __parameters__=variables)


def make(name: str) -> Any:
    if name in VARIABLES:
        return stock_variable(name)
    if name in ("Hashable", "Sized"):
        return origin_of(name)
    return Generic if name == "Generic" else remembered(name, lambda: new_alias(name))


def new_alias(name: str) -> Any:
    for bases, names in BASES.items():
        if name in names.split():
            extra = origin_of(name)
            own = (extra,) * (name != "Type") + tuple(map(make, bases.split()))
            meta = {"Tuple": TupleMeta, "Callable": CallableMeta}.get(name, GenericMeta)
            return stock_class(meta, name, own, extra, parameter_names(name))
    refuse(f"typing.{name}")


Generic = stock_class(GenericMeta, "Generic", (), None, ())
