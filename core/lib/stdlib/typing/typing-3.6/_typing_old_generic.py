"""3.6 only: `List` is a real class, an ABC, and `List[int]` is a new child of it."""

from abc import ABCMeta

from _methods import is_dunder, row_for, unnamed
from _model import abc_share, ask_instance, ask_subclass, calling_module, own_dict, unmodelled
from _typing_arguments import (
    BUILTINS,
    VARIABLES,
    as_values,
    callable_parts,
    origin_of,
    parameter_names,
    remembered,
    stock_variable,
    tuple_parts,
)
from _typing_old_forms import TypingMeta
from _typing_parameters import checked_parameters, class_variables
from _typing_parts import (
    compose,
    hint_repr,
    not_checkable,
    refuse_if_reads_are_seen,
    signature_repr,
    stamped,
    substitute,
    variables_in,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"

# Among the children of one class, this is CPython's order.
BASES = {
    "Tuple Callable": "",
    "Awaitable AsyncIterable Iterable Container ContextManager Type": "Generic",
    "Coroutine": "Awaitable",
    "AsyncIterator": "AsyncIterable",
    "AsyncGenerator": "AsyncIterator",
    "Iterator Reversible": "Iterable",
    "Generator": "Iterator",
    "Collection": "Sized Iterable Container",
    "AbstractSet Mapping": "Collection",
    "MutableSet FrozenSet": "AbstractSet",
    "Set": "MutableSet",
    "MutableMapping": "Mapping",
    "Dict DefaultDict ChainMap": "MutableMapping",
    "Counter": "Dict",
    "Sequence": "Reversible Collection",
    "MutableSequence ByteString": "Sequence",
    "List Deque": "MutableSequence",
    "MappingView": "Sized Iterable",
    "KeysView ItemsView": "MappingView AbstractSet",
    "ValuesView": "MappingView",
}
CONCRETE = "Deque", "DefaultDict", "Counter", "ChainMap"


def bare(cls: Any) -> Any:
    return cls._gorg if isinstance(cls, GenericMeta) else cls


def borrowed_hook(extra: Any) -> Any:
    """The hook of a class that stands for `extra`: it asks what `extra` would, but for its generic children."""

    def __extrahook__(candidate: Any) -> Any:
        if not isinstance(extra, ABCMeta):
            return True if extra and ask_subclass(candidate, extra) else NotImplemented
        answer = extra.__subclasshook__(candidate)
        if answer is not NotImplemented:
            return answer
        if extra in candidate.__mro__:
            return True
        children = [child for child in extra.__subclasses__() if not isinstance(child, GenericMeta)]
        return True if any(ask_subclass(candidate, child) for child in children) else NotImplemented

    return __extrahook__


def build(meta: Any, name: str, bases: Any, namespace: Any, extra: Any = None, origin: Any = None, **known: Any) -> Any:
    """Makes the class. Subscripted bases are remembered, but their bare classes are inherited."""
    real = tuple(map(bare, bases))
    if any(isinstance(base, GenericMeta) and base is not Generic for base in real):
        real = tuple(base for base in real if base is not Generic)
    cls = ABCMeta.__new__(meta, name, real, {**namespace, "__origin__": None, "__extra__": None, "_gorg": None})
    is_borrowed = extra or cls.__subclasshook__.__name__ == "__extrahook__"
    entries = own_dict(cls, True)
    del entries["_abc_negative_cache"], entries["_abc_negative_cache_version"]
    if cls.__module__ != "typing":  # The catalog has the names of typing's own classes.
        cache = "_abc_generic_negative_cache"
        names = f"{cache} {cache}_version __parameters__ __args__ __next_in_mro__ __orig_bases__".split()
        if is_borrowed:
            names.append("__subclasshook__")
        for key in (*names, "__tree_hash__"):
            entries[key] = unmodelled(f"{name}.{key}")
    known = {"__args__": None, "__orig_bases__": bases, **known}
    if is_borrowed:
        known["__subclasshook__"] = borrowed_hook(extra)
    own_dict(cls, True).update(known, __origin__=origin, __extra__=extra, _gorg=origin._gorg if origin else cls)
    if origin or isinstance(extra, ABCMeta):
        abc_share(cls, origin or extra)
    return cls


def subscripted(origin: Any, written: Any, parts: Any) -> Any:
    root = bare(origin)
    namespace = {key: value for key, value in vars(root).items() if key not in vars(root).get("__slots__", ())}
    namespace["__qualname__"] = root.__qualname__
    known = {"__args__": written, "__parameters__": variables_in(parts)}
    known["__orig_bases__"] = own_dict(root)["__orig_bases__"]
    cls = build(type(root), root.__name__, (root, *root.__bases__), namespace, root.__extra__, origin, **known)
    return compose(cls, parts, lambda others: subscripted(root, others, others))


def parameterize(cls: Any, item: Any) -> Any:
    if cls.__args is not None:
        if cls.__origin__ is Generic:
            raise TypeError(f"Cannot subscript already-subscripted {cls}")
        values = as_values(item)
        return subscripted(cls, values, substitute(cls, values).__args)
    if type(cls) in (TupleMeta, CallableMeta) and cls.__module__ == "typing":
        parts = (tuple_parts if type(cls) is TupleMeta else callable_parts)(item)
    else:
        parts = checked_parameters(cls, item, repr(cls) in ("typing.Generic", "typing.Protocol"))
    return subscripted(cls, parts, parts)


class GenericMeta(TypingMeta, ABCMeta):
    def __new__(cls, name: str, bases: Any, namespace: Any) -> Any:
        if bases and any(base is Generic for base in bases):
            raise TypeError("Cannot inherit from plain Generic")
        return build(cls, name, bases, namespace, __parameters__=class_variables(bases))

    def __repr__(cls) -> str:
        name, parts = TypingMeta.__repr__(cls), cls.__args
        if parts is None:
            return name
        if type(cls) is CallableMeta:
            return f"{name}[{signature_repr(parts, hint_repr)}]"
        return f"{name}[{', '.join(map(hint_repr, parts))}]"

    def __eq__(cls, other: Any) -> Any:
        if not isinstance(other, GenericMeta):
            return NotImplemented
        parts = cls.__args
        return cls is other or (parts is not None and bare(cls) is bare(other) and parts == other.__args)

    def __hash__(cls) -> int:
        return hash((cls.__name__, cls.__args))

    def __getitem__(cls, item: Any) -> Any:
        return remembered((cls, item), lambda: parameterize(cls, item))

    def __setattr__(cls, name: str, value: Any) -> None:
        special = is_dunder(name) or name.startswith("_abc_")
        type.__setattr__(cls if special else bare(cls), name, value)

    def __instancecheck__(cls, instance: Any) -> bool:
        return ask_subclass(instance.__class__, cls)

    def __subclasscheck__(cls: Any, candidate: Any) -> bool:
        is_searched = calling_module(1) in ("abc", "functools")
        if cls.__args is not None:
            if is_searched:
                return False
            wording = "Parameterized generics cannot be used with class or instance checks"
            raise not_checkable(candidate, cls, "subscripted", wording)
        if cls is Generic:
            wording = "Class typing.Generic cannot be used with class or instance checks"
            raise not_checkable(candidate, cls, "special-form", wording)
        if not is_searched:
            refuse_if_reads_are_seen(candidate)
        return super().__subclasscheck__(candidate)


class TupleMeta(GenericMeta):
    __getitem__ = GenericMeta.__getitem__

    def __instancecheck__(cls, instance: Any) -> bool:
        return ask_instance(instance, as_tuple_class(cls, "isinstance", instance))

    def __subclasscheck__(cls, candidate: Any) -> bool:
        return ask_subclass(candidate, as_tuple_class(cls, "issubclass", candidate))


def as_tuple_class(cls: Any, check: str, subject: Any) -> type:
    if cls.__args is not None:
        raise not_checkable(subject, cls, "subscripted", f"Parameterized Tuple cannot be used with {check}().")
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
    if name in BUILTINS[:-1]:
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
        stamped(made, cls).__init__(*args, **kwargs)
    return made


def stock_class(name: str, bases: Any, extra: Any, parameters: Any) -> Any:
    meta = {"Tuple": TupleMeta, "Callable": CallableMeta}.get(name, GenericMeta)
    namespace = {"__module__": "typing", "__slots__": (), "__new__": instantiate}
    written = unmodelled(f"{name}.__orig_bases__") if bases and name != "Tuple" else bases
    variables = tuple(map(stock_variable, parameters))
    return build(meta, name, bases, namespace, extra, __parameters__=variables, __orig_bases__=written)


def make(name: str) -> Any:
    if name in VARIABLES:
        return stock_variable(name)
    if name in ("Hashable", "Sized"):
        return origin_of(name)
    return Generic if name == "Generic" else remembered(name, lambda: new_alias(name))


def new_alias(name: str) -> Any:
    extra = origin_of(name)
    bases = tuple(map(make, row_for(name, BASES).split()))
    if name != "Type":
        bases = (extra, *bases)
    return stock_class(name, bases, extra, parameter_names(name))


Generic = stock_class("Generic", (), None, ())
# A search of an ABC asks these. The three that need other models of `collections` wait until they are wanted.
for _name in " ".join(BASES).split():
    if _name not in CONCRETE[:-1]:
        make(_name)
unnamed(GenericMeta.__getitem__, GenericMeta.__repr__)
