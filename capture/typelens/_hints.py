"""Takes unions and typing's other objects apart, and spells them without the values that some of them hold."""

from __future__ import annotations

import sys
import types
import typing
from typing import Any, Callable

from ._static import ABSENT, among, function_in, is_class, lookup, module_of, mro, name_of
from ._text import quote


def form_name(thing: object) -> str | None:
    """The name of one of typing's own objects, such as Any or List. typing makes some of them only on first use."""
    if module_of(type(thing)) != "typing" or is_class(thing):
        return None
    public = vars(typing)["__all__"] + ["Pattern", "Match"]
    return next((name for name in public if vars(typing).get(name) is thing), None)


def is_operator_union(thing: object) -> bool:
    return type(thing) is vars(types).get("UnionType")


def is_builtin_alias(thing: object) -> bool:
    return type(thing) is vars(types).get("GenericAlias")


def is_typing_alias(thing: object) -> bool:
    is_alias = any(name_of(base).endswith("GenericAlias") for base in mro(type(thing)))
    return is_alias and module_of(type(thing)) == "typing"


def is_union(thing: Any) -> bool:
    return is_operator_union(thing) or (is_typing_alias(thing) and thing.__origin__ is typing.Union)


def union_asks_instance(union: object) -> bool:
    """Until some patch releases of 3.12 and 3.13, typing.Union asked about the object's type instead."""
    hook = function_in(lookup(type(union), "__instancecheck__"))
    return hook is None or "isinstance" in hook.__code__.co_names


def can_check_union(union: Any) -> bool:
    if sys.version_info[:2] == (3, 10) and is_operator_union(union):
        return not any(map(is_builtin_alias, union.__args__))
    return sys.version_info >= (3, 10)


def bare_origin(thing: Any) -> Any:
    """The class behind an alias such as typing.Sequence."""
    return thing.__origin__ if form_name(thing) and is_typing_alias(thing) else ABSENT


def is_new_type(thing: object) -> bool:
    is_function = type(thing) is types.FunctionType
    return type(thing) is vars(typing)["NewType"] or (is_function and "__supertype__" in vars(thing))


def is_hint(thing: object) -> bool:
    tests = is_operator_union, is_builtin_alias, is_typing_alias, is_new_type
    return form_name(thing) is not None or type(thing) is vars(typing)["TypeVar"] or any(test(thing) for test in tests)


def spell(hint: Any, spell_part: Callable[[object], str]) -> str:
    """`spell_part` spells a class or a hint."""
    if form_name(hint) in ("Pattern", "Match"):
        return spell_part(hint.__origin__)  # The engine has no `re`.
    if form_name(hint):
        return f"typing.{form_name(hint)}"
    if type(hint) is vars(typing)["TypeVar"]:
        return 'typing.TypeVar("T")'
    if is_new_type(hint):
        return f"typing.NewType({quote(hint.__name__)}, {spell_part(hint.__supertype__)})"
    if name_of(type(hint)) == "_AnnotatedAlias":
        return f"typing.Annotated[{spell_part(hint.__origin__)}, ...]"
    if is_typing_alias(hint) and not is_class(hint.__origin__) and name_of(type(hint)) != "_UnionGenericAlias":
        if not form_name(hint.__origin__) or hint.__origin__ is typing.Literal:
            return "typing.Literal[...]"
    parts = [spell_argument(argument, spell_part) for argument in hint.__args__] or ["()"]
    if is_operator_union(hint):
        return " | ".join(parts)
    return subscript(hint, parts, spell_part)


def spell_argument(argument: object, spell_part: Callable[[object], str]) -> str:
    if among(argument, (None, type(None))):
        return "None"
    if argument is ...:
        return "..."
    # Anything else is a value or a forward reference, which is source text.
    return spell_part(argument) if is_class(argument) or is_hint(argument) else 'typing.TypeVar("T")'


def subscript(alias: Any, parts: list[str], spell_part: Callable[[object], str]) -> str:
    if is_builtin_alias(alias):
        origin = spell_part(alias.__origin__)
        if origin in ("list", "dict", "set", "frozenset", "tuple", "type"):
            return f"{origin}[{', '.join(parts)}]"
        return f"types.GenericAlias({origin}, ({', '.join(parts)},))"
    if is_union(alias):
        return f"typing.Union[{', '.join(parts)}]"
    if alias._name == "Callable":
        return f"typing.Callable[..., {parts[-1]}]"
    if alias._name in vars(typing):
        return f"typing.{alias._name}[{', '.join(parts)}]"
    # A rebuilt generic class has one parameter.
    return f"{spell_part(alias.__origin__)}[{'object' if parts[0] in ('...', '()') else parts[0]}]"
