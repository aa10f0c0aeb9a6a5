"""What every kind of compound hint shares: its parts, its type variables and its printed form.

A compound hint (`list[T]`, `List[T]`, `T | None`) has three private fields: `__args`, its parts;
`__free`, the type variables in them; and `__rebuild`, which makes the same hint from other parts.
A type variable has only `__free`, which holds itself.
"""

from _model import has, message, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

NoneType = type(None)


def as_tuple(item: Any) -> tuple[Any, ...]:
    return item if isinstance(item, tuple) else (item,)


def kind_of(hint: object) -> str:
    """The name of the hint's class if it is one of typing's. Asking so loads no other model."""
    cls = type(hint)
    return cls.__name__ if cls.__module__ in ("typing", "types", "annotationlib") else ""


def parts_of(hint: Any) -> tuple[Any, ...] | None:
    try:
        return hint.__args
    except AttributeError:
        return None


def variables_in(hints: Iterable[Any]) -> tuple[Any, ...]:
    found: dict[Any, None] = {}
    for hint in hints:
        try:
            found.update(dict.fromkeys(hint.__free))
        except AttributeError:
            pass
    return tuple(found)


def compose(hint: Any, parts: tuple[Any, ...], rebuild: Callable[[Any], Any]) -> Any:
    hint.__args = parts
    hint.__free = variables_in(parts)
    hint.__rebuild = rebuild
    return hint


def map_parts(hint: Any, change: Callable[[Any], Any]) -> Any:
    """The hint with each part changed, or the hint itself if that changes nothing."""
    parts = parts_of(hint) or ()
    changed = tuple(map(change, parts))
    return hint if all(new is old for new, old in zip(changed, parts)) else hint.__rebuild(changed)


def substitute(hint: Any, values: tuple[Any, ...]) -> Any:
    """`Dict[str, T][int]`: puts the values in place of the hint's type variables."""
    if not hint.__free:
        raise TypeError(f"{hint} is not a generic class")
    table = dict(zip(hint.__free, fill_parameters(hint, hint.__free, values)))

    def replace(part: Any) -> Any:
        return table[part] if kind_of(part) == "TypeVar" else map_parts(part, replace)

    return map_parts(hint, replace)


def substitute_builtin(hint: Any, item: Any) -> Any:
    """As `substitute`, for the aliases and unions that CPython writes in C."""
    values = as_tuple(item)
    if any(value is None or type(value) is str for value in values):
        refuse("None or a string as the value of a builtin alias's type variable")
    if len(values) != len(hint.__free) and not has("BUILTIN_ALIAS_COUNTS_ARGUMENTS"):
        raise unworded(TypeError)
    return substitute(hint, values)


def fill_parameters(owner: Any, variables: Any, values: tuple[Any, ...]) -> tuple[Any, ...]:
    """One value for each variable, defaults included."""
    if any(kind_of(variable) != "TypeVar" for variable in variables):
        refuse("giving values to a ParamSpec or TypeVarTuple")
    for variable in variables[len(values) :] if has("TYPE_PARAMETER_DEFAULTS") else ():
        if not variable.has_default():
            least = sum(not each.has_default() for each in variables)
            raise wrong_count(owner, len(values), len(variables), f"at least {least}")
        values += (variable.__default__,)
    if len(values) != len(variables):
        raise wrong_count(owner, len(values), len(variables))
    return values


def wrong_count(owner: Any, given: int, wanted: int, wording: str = "") -> TypeError:
    amount = "many" if given > wanted else "few"
    return TypeError(message("TYPE_ARGUMENT_COUNT", amount, repr(owner), given, wording or wanted))


def distinct(hints: Iterable[Any]) -> tuple[Any, ...]:
    kept: list[Any] = []
    for hint in hints:
        if hint not in kept:
            kept.append(hint)
    return tuple(kept)


def same_members(first: Any, second: Any) -> bool:
    return len(first) == len(second) and all(member in second for member in first)


def dotted_name(thing: Any) -> Any:
    module = thing.__module__
    return thing.__qualname__ if module == "builtins" else f"{module}.{thing.__qualname__}"


def item_repr(item: Any) -> Any:
    """How the builtin aliases and unions print a part: by name, if it has one."""
    if item is ...:
        return "..."
    if item is NoneType and has("ONE_UNION"):
        return "None"
    if type(item) is list and has("ALIAS_REPR_ENTERS_LISTS"):
        return f"[{', '.join(map(item_repr, item))}]"
    if kind_of(item) == "TypeAliasType":
        return f"{item.__module__}." * has("TYPE_ALIAS_IS_QUALIFIED") + item.__name__
    named = hasattr(item, "__qualname__") and getattr(item, "__module__", None) is not None
    return dotted_name(item) if named and parts_of(item) is None else repr(item)


def hint_repr(hint: Any) -> Any:
    """How typing's own aliases print a part."""
    if hint is ...:
        return "..."
    if issubclass(type(hint), type) and parts_of(hint) is None:
        return dotted_name(hint)
    function = type(hint).__name__
    if function in ("function", "builtin_function_or_method") and has("HINT_REPR_QUALIFIES_FUNCTIONS"):
        return dotted_name(hint)
    return hint.__name__ if function == "function" else repr(hint)


def is_signature(hint: object) -> bool:
    """Whether the hint stands for a Callable's whole list of arguments."""
    return hint is ... or kind_of(hint) in ("ParamSpec", "_ConcatenateGenericAlias")


def signature_of(parts: tuple[Any, ...]) -> tuple[Any, Any]:
    """A Callable's flat parts as they were written: what it takes, and what it returns."""
    *takes, returns = parts
    return takes[0] if len(takes) == 1 and is_signature(takes[0]) else takes, returns


def signature_repr(parts: tuple[Any, ...], show: Callable[[Any], str]) -> str:
    takes, returns = signature_of(parts)
    shown = f"[{', '.join(map(show, takes))}]" if type(takes) is list else show(takes)
    return f"{shown}, {show(returns)}"


def unpacked(variables: Any) -> tuple[Any, ...]:
    """The variables as a subscript writes them: `*Ts` for each TypeVarTuple."""
    return tuple(next(iter(each)) if kind_of(each) == "TypeVarTuple" else each for each in variables)


def union_with(left: Any, right: Any) -> Any:
    from _typing_forms import union_of

    return union_of((left, right))


UNION_OPERATORS = union_with, lambda right, left: union_with(left, right)
