"""`typing`: its smallest functions, and where each other name is made when it is first used."""

from _methods import named, row_for
from _model import globals_of, has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Text = str
globals()["TYPE_CHECKING"] = False

_HOMES = {
    "Protocol runtime_checkable is_protocol get_protocol_members": "protocol",
    "_ProtocolMeta": "protocol" if has("PUBLIC_PROTOCOLS") else "supports",
    "TypeVar ParamSpec TypeVarTuple ParamSpecArgs ParamSpecKwargs NoDefault": "variables",
    "NamedTuple NamedTupleMeta TypedDict _TypedDictMeta is_typeddict": "records",
    "get_type_hints get_origin get_args ForwardRef _ForwardRef": "hints",
    "NewType TypeAliasType": "named",
    "IO TextIO BinaryIO": "streams",
    "Any Union Optional ClassVar NoReturn Final Literal Annotated TypeAlias Concatenate TypeGuard Never Self "
    "LiteralString Unpack Required NotRequired TypeIs ReadOnly _SpecialForm _Union": "forms",
    "Generic": "generic",
}


def __lazy__(name: str) -> Any:
    home = "supports" if name.startswith("Supports") else row_for(name, _HOMES) or "alias"
    if has("GENERIC_META"):
        home = {"forms": "old_forms", "generic": "old_generic", "alias": "old_generic"}.get(home, home)
    model = globals_of("_typing_" + home)
    if name == "Protocol" and not has("STATIC_PROTOCOLS"):
        # A check against Protocol itself asks its children, so the stock ones must exist.
        import typing

        for method in "Int Float Complex Bytes Index Abs Round".split():
            getattr(typing, "Supports" + method)
    return model[name] if name in model else model["make"](name)


# In `__all__`, though only `__getattr__` has them.
_also_exported = []
if has("TYPING_DEFERS_NAMES"):
    _also_exported += ["ContextManager", "AsyncContextManager", "Match", "Pattern"]
if has("LAZY_ANNOTATIONS"):
    _also_exported += ["ForwardRef"]


def __getattr__(name: str) -> Any:
    """The names that CPython, too, makes only when they are asked for."""
    if name in _also_exported or name == "ByteString":
        found = globals()[name] = globals().get(name) or __lazy__(name)
        return found
    raise AttributeError(f"module 'typing' has no attribute {name!r}")


def cast(typ: Any, val: Any) -> Any:
    return val


def assert_type(val: Any, typ: Any, /) -> Any:
    return val


def reveal_type(obj: Any, /) -> Any:
    """Its report goes to the error stream, which no run shows."""
    return obj


def assert_never(arg: Any, /) -> None:
    shown = repr(arg)
    if len(shown) > 100:
        shown = shown[:100] + "..."
    raise AssertionError(f"Expected code to be unreachable, but got: {shown}")


def _overload_dummy(*args: Any, **kwds: Any) -> None:
    raise NotImplementedError(
        "You should not call an overloaded function. A series of @overload-decorated functions "
        "outside a stub module should always be followed by an implementation that is not "
        "@overload-ed."
    )


def overload(func: Any) -> Any:
    return named(_overload_dummy, "_overload_dummy")


def _marked(thing: Any, mark: str, value: Any = True) -> Any:
    try:
        setattr(thing, mark, value)
    except (AttributeError, TypeError):
        pass
    return thing


def final(f: Any) -> Any:
    return _marked(f, "__final__") if has("FINAL_LEAVES_MARK") else f


def override(method: Any, /) -> Any:
    return _marked(method, "__override__")


def dataclass_transform(**options: Any) -> Any:
    record: dict[str, Any] = {"eq_default": True, "order_default": False, "kw_only_default": False}
    if has("TRANSFORM_HAS_FROZEN"):
        record["frozen_default"] = False
    record["field_specifiers"] = ()
    record = {name: options.pop(name, default) for name, default in record.items()}

    def decorator(target: Any) -> Any:
        target.__dataclass_transform__ = {**record, "kwargs": options}
        return target

    return decorator


def no_type_check(arg: Any) -> Any:
    if isinstance(arg, type):
        refuse("no_type_check on a class")
    return _marked(arg, "__no_type_check__")


if has("GENERIC_META"):
    import _typing_old_generic  # Its classes are children of the ABCs, so every check from now on asks them.
