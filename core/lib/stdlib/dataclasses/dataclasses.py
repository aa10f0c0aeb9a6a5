"""`@dataclass`, and the functions that read what it leaves in a class."""

from _dataclass_fields import KW_ONLY, MISSING, Field, InitVar, collect_fields, field
from _dataclass_methods import (
    FrozenInstanceError,
    Signature,
    make_comparison,
    make_guard,
    make_init,
    make_repr,
    taken,
    values_of,
)
from _methods import is_function
from _model import allocate, calling_module, has, has_type, lookup, refuse, reject_class, unmodelled, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DEFAULTS = {"init": True, "repr": True, "eq": True, "order": False, "unsafe_hash": False, "frozen": False}
_NEWER = {"match_args": has("DATACLASS_SLOTS"), "kw_only": False, "slots": False}


class _DataclassParams:
    __slots__ = ()
    for _name in *_DEFAULTS, *_NEWER:
        locals()[_name] = property(lambda self, name=_name: self.__options[name])


_DataclassParams.__slots__ = unmodelled("the __slots__ of this class")


def dataclass(cls: Any = None, /, **options: Any) -> Any:
    for name in options:
        if name == "weakref_slot":
            refuse("weakref_slot")
        if name not in _DEFAULTS and not (name in _NEWER and has("DATACLASS_SLOTS")):
            raise TypeError(f"dataclass() got an unexpected keyword argument {name!r}")

    options = {**_DEFAULTS, **_NEWER, **options}

    def wrap(cls: Any) -> Any:
        return _process(cls, options)

    return wrap if cls is None else wrap(cls)


def _check_options(cls: Any, options: Any) -> None:
    inherited = [b.__dataclass_params__.frozen for b in cls.__mro__[1:-1] if _fields_of(b) is not None]
    if inherited and any(inherited) != bool(options["frozen"]):
        kinds = ("frozen", "non-frozen")[:: 1 if options["frozen"] else -1]
        raise TypeError("cannot inherit %s dataclass from a %s one" % kinds)
    if options["order"] and not options["eq"]:
        raise ValueError("eq must be true if order is true")


def _methods(cls: Any, options: Any) -> dict[str, Any]:
    """What the options ask for, in the order that it enters the class."""
    real = fields(cls)
    compared = [each.name for each in real if each.compare]
    hashing = _hash_method(cls, real, options)
    methods: dict[str, Any] = {"__replace__": replace, **hashing} if has("DATACLASS_REPLACE") else {}
    if options["init"]:
        methods["__init__"] = make_init(cls, _fields_of(cls), options["frozen"], options["slots"])
    if options["repr"]:
        methods["__repr__"] = make_repr([each.name for each in real if each.repr])
    if options["eq"]:
        for name in "__eq__", *_ORDERINGS * bool(options["order"]):
            methods[name] = make_comparison(name, compared)
    if options["frozen"]:
        for name, verb in _GUARDS.items():
            methods[name] = make_guard(cls, name, verb, [each.name for each in real])
    return {**methods, **hashing}


_ORDERINGS = ["__lt__", "__le__", "__gt__", "__ge__"]
_GUARDS = {"__setattr__": "assign to", "__delattr__": "delete"}


def _hash_method(cls: Any, real: Any, options: Any) -> dict[str, Any]:
    """Comparing by value makes a class unhashable, unless it is also frozen."""
    written = cls.__dict__.get("__hash__", MISSING)
    if written is not MISSING and not (written is None and "__eq__" in cls.__dict__):
        if options["unsafe_hash"]:
            raise unworded(TypeError)
        return {}
    if options["unsafe_hash"] or (options["eq"] and options["frozen"]):
        names = [each.name for each in real if (each.compare if each.hash is None else each.hash)]
        return {"__hash__": lambda self: hash(values_of(self, names))}
    return {"__hash__": None} if options["eq"] else {}


def _process(cls: Any, options: dict[str, Any]) -> Any:
    cls.__dataclass_params__ = params = allocate(_DataclassParams)
    params.__options = options
    table = collect_fields(cls, options["kw_only"])
    _check_options(cls, options)
    cls.__dataclass_fields__ = table
    cls.__final = cls
    owner = cls.__qualname__ if has("DATACLASS_NAMES_METHODS") else "__create_fn__.<locals>"
    written = cls.__dict__
    for name, method in _methods(cls, options).items():
        if name not in written or name == "__hash__":
            if method and method is not replace:
                method.__name__, method.__qualname__, method.__module__ = name, f"{owner}.{name}", cls.__module__
            setattr(cls, name, method)
        elif name in _ORDERINGS or name in _GUARDS:
            raise unworded(TypeError)
    if not cls.__doc__:
        cls.__doc__ = Signature()
    if options["match_args"] and "__match_args__" not in written:
        cls.__match_args__ = tuple([each.name for each in taken(table) if not each.kw_only])
    if options["slots"]:
        cls = _with_slots(cls)
    if has("DATACLASS_UPDATES_ABSTRACTS") and getattr(cls, "__abstractmethods__", None):
        from abc import update_abstractmethods

        update_abstractmethods(cls)
    return cls


def _restore(instance: Any, state: Any) -> None:
    for each, value in zip(fields(instance), state):
        object.__setattr__(instance, each.name, value)


def _with_slots(cls: Any) -> Any:
    """Slots cannot be added to a class, so this makes a second class of the same name."""
    if "__slots__" in cls.__dict__:
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    names = [each.name for each in fields(cls)]
    inherited = [name for base in cls.__mro__[1:] for name in base.__dict__.get("__slots__", ())]
    dropped = *names, "__dict__", "__weakref__" * has("DATACLASS_INHERITS_SLOTS")
    namespace = {key: value for key, value in cls.__dict__.items() if key not in dropped}
    skipped = inherited if has("DATACLASS_INHERITS_SLOTS") else ()
    namespace["__slots__"] = tuple(name for name in names if name not in skipped)
    made = type(cls)(cls.__name__, cls.__bases__, namespace)
    made.__qualname__ = cls.__qualname__
    if made.__dataclass_params__.frozen:
        # Copying restores the slots through these, past the class's guard.
        made.__getstate__ = lambda self: list(values_of(self, names))
        made.__setstate__ = _restore
    if has("DATACLASS_MENDS_CELLS"):
        cls.__final = made
        for value in namespace.values():
            function = getattr(value, "fget", getattr(value, "__func__", value))
            if is_function(function) and "__class__" in function.__code__.co_freevars:
                cell = function.__closure__[function.__code__.co_freevars.index("__class__")]
                if cell.cell_contents is cls:
                    cell.cell_contents = made
    return made


def _fields_of(thing: Any) -> Any:
    return getattr(thing, "__dataclass_fields__", None)


def fields(class_or_instance: Any) -> tuple[Any, ...]:
    table = _fields_of(class_or_instance)
    if table is None:
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in table.values() if each.__role == "field"])


def is_dataclass(obj: Any) -> bool:
    return _fields_of(obj if isinstance(obj, type) else type(obj)) is not None


def _require_instance(obj: Any, function: str) -> None:
    if _fields_of(type(obj)) is None:
        error = TypeError(f"{function}() should be called on dataclass instances")
        if has_type(obj, type) and lookup(obj, "__dataclass_fields__") is not None:
            reject_class(error, obj, function)
        raise error


def _plain(value: Any, record: Any) -> Any:
    """A deep copy in which `record` has rebuilt each dataclass from its names and values."""
    kind = type(value)
    if _fields_of(kind) is not None:
        return record([(each.name, _plain(getattr(value, each.name), record)) for each in fields(value)])
    if isinstance(value, (list, tuple)):
        items = (_plain(item, record) for item in value)
        return kind(*items) if hasattr(value, "_fields") else kind(items)
    if isinstance(value, dict):
        if hasattr(kind, "default_factory"):
            refuse("a defaultdict in asdict() or astuple()")
        return kind((_plain(key, record), _plain(item, record)) for key, item in value.items())
    if value is None or kind in (int, str, float, bool):
        return value
    from copy import deepcopy

    return deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _require_instance(obj, "asdict")
    return _plain(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _plain(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    _require_instance(obj, "replace")
    for name, each in _fields_of(obj).items():
        needed = each.__role == "InitVar" and (each.default is MISSING or has("REPLACE_NEEDS_EVERY_INIT_VAR"))
        if (name in changes and not each.init) or (needed and name not in changes):
            raise unworded(TypeError if has("DATACLASS_REPLACE") else ValueError)
        if each.init and each.__role != "ClassVar" and name not in changes:
            changes[name] = getattr(obj, name)
    return obj.__class__(**changes)


def make_dataclass(cls_name: str, fields: Any, *, bases: Any = (), namespace: Any = None, **options: Any) -> Any:
    from types import new_class

    body: Any = {**(namespace or {}), "__annotations__": {}}
    untyped: Any = "typing.Any"
    if has("LAZY_ANNOTATIONS"):
        from typing import Any as untyped
    for item in fields:
        name, hint, *default = (item, untyped) if isinstance(item, str) else item
        body["__annotations__"][name] = hint
        body.update(zip((name,), default))
    body["__module__"] = calling_module() if has("MADE_DATACLASS_KNOWS_MODULE") else "types"
    return dataclass(new_class(cls_name, bases, None, lambda ns: ns.update(body)), **options)
