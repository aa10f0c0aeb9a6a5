"""copy: shallow and deep copies."""

from __future__ import annotations

from _methods import MISSING
from _model import has, has_type, lookup, native_base, refuse, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Error(Exception):
    pass


error = Error

UNCHANGING = (
    "NoneType ellipsis NotImplementedType int float bool complex str bytes code function builtin_function_or_method "
    "weakref weakref.ReferenceType"
).split()
if has("PROPERTIES_ARE_COPYABLE"):
    UNCHANGING.append("property")


def kind_of(value: Any) -> str:
    """The name of the value's type, if that is a builtin one."""
    cls = type(value)
    if lookup(type(cls), "__hash__") is None:
        refuse("copying an instance of a class that cannot be hashed")
    return type_name(cls) if native_base(cls) is cls else ""


def rebuilt(original: Any, copy_part: Callable[[Any], Any], memo: Any) -> Any:
    take_apart = original.__reduce_ex__
    if take_apart is None:
        refuse("copying an object whose __reduce_ex__ is None")
    recipe = take_apart(4)
    if has_type(recipe, str):
        return original
    if not (has_type(recipe, tuple, list) and 2 <= len(recipe) <= 5 and has_type(recipe[1], tuple, list)):
        refuse("copying with a malformed result of __reduce__")
    make, args, state, items, pairs = [*recipe, None, None, None][:5]
    twin = make(*map(copy_part, args))
    memo[id(original)] = twin
    if state is not None:
        restore(twin, copy_part(state))
    for item in () if items is None else items:
        twin.append(copy_part(item))
    for pair in () if pairs is None else pairs:
        key, value = map(copy_part, pair)
        twin[key] = value
    return twin


def restore(twin: Any, state: Any) -> None:
    if hasattr(twin, "__setstate__"):
        twin.__setstate__(state)
        return
    attributes, slots = state if has_type(state, tuple) and len(state) == 2 else (state, None)
    if attributes is not None:
        twin.__dict__.update(attributes)
    for name, value in () if slots is None else slots.items():
        setattr(twin, name, value)


def copy(x: Any) -> Any:
    kind = kind_of(x)
    if kind in UNCHANGING or kind in ("tuple", "frozenset", "range", "slice") or has_type(x, type):
        return x
    if kind in ("list", "dict", "set", "bytearray"):
        return x.copy()
    if kind == "super":
        refuse("copying a super object")
    if kind == "method":
        return getattr(x.__self__, x.__func__.__name__)
    own_way = getattr(type(x), "__copy__", None)
    return rebuilt(x, lambda part: part, {}) if own_way is None else own_way(x)


def deepcopy(x: Any, memo: Any = None) -> Any:
    kind = kind_of(x)
    if kind in UNCHANGING or has_type(x, type):
        return memo.get(id(x), x) if memo and has("DEEPCOPY_ASKS_MEMO_FIRST") else x
    if memo is None:
        memo = {}
    twin = memo.get(id(x), MISSING)
    if twin is not MISSING:
        return twin
    if kind == "list":
        twin = memo[id(x)] = []
        for item in x:
            twin.append(deepcopy(item, memo))
    elif kind == "dict":
        twin = memo[id(x)] = {}
        for key, value in x.items():
            twin[deepcopy(key, memo)] = deepcopy(value, memo)
    else:
        twin = deepcopy_other(x, kind, memo)
    if twin is not x:
        memo[id(x)] = twin
        memo.setdefault(id(memo), []).append(x)
    return twin


def deepcopy_other(x: Any, kind: str, memo: Any) -> Any:
    if kind == "tuple":
        items = [deepcopy(item, memo) for item in x]
        # A tuple inside itself has been copied on the way.
        return memo.get(id(x), x if all(old is new for old, new in zip(x, items)) else tuple(items))
    if kind == "method":
        return type(x)(x.__func__, deepcopy(x.__self__, memo))
    if kind == "bytearray":
        return x.copy()
    if kind == "range" and has("RANGES_ARE_NOT_COPIED"):
        return x
    own_way = getattr(x, "__deepcopy__", None)
    return rebuilt(x, lambda part: deepcopy(part, memo), memo) if own_way is None else own_way(memo)


def replace(obj: Any, /, **changes: Any) -> Any:
    own_way = getattr(obj.__class__, "__replace__", None)
    if own_way is None:
        raise TypeError(f"replace() does not support {obj.__class__.__name__} objects")
    return own_way(obj, **changes)
