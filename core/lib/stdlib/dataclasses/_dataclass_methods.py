"""The methods that `@dataclass` writes."""

from _annotations import annotate
from _dataclass_fields import _FIELD, _FIELD_CLASSVAR, _FIELD_INITVAR, MISSING, is_keyword_only
from _methods import arguments_text, guarded_repr
from _model import has, message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "dataclasses"


class FrozenInstanceError(AttributeError):
    pass


class _HAS_DEFAULT_FACTORY_CLASS:
    def __repr__(self) -> str:
        return "<factory>"


FACTORY = _HAS_DEFAULT_FACTORY_CLASS()


def default_of(field: Any) -> Any:
    return field.default if field.default_factory is MISSING else FACTORY


def init_fields(table: dict[str, Any]) -> list[Any]:
    """The fields for which `__init__` has a parameter."""
    return [field for field in table.values() if field.init and field._field_type is not _FIELD_CLASSVAR]


def defaults_of(fields: Any) -> Any:
    """The `__defaults__` and `__kwdefaults__` of `__init__`."""
    positional: dict[str, Any] = {}
    named: dict[str, Any] = {}
    for field in fields:
        default = default_of(field)
        if default is not MISSING:
            defaults = named if is_keyword_only(field) else positional
            defaults[field.name] = default
        elif positional and not is_keyword_only(field):
            raise TypeError(message("DATACLASS_ORDER", field.name, [*positional][-1]))
    return tuple(positional.values()) or None, named or None


def initial_value(field: Any, slots: bool) -> str | None:
    """The source of what `__init__` stores, or None if the class attribute will do."""
    name = field.name
    if field.default_factory is not MISSING:
        fresh = f"__fields__[{name!r}].default_factory()"
        return f"{fresh} if {name} is __factory__ else {name}" if field.init else fresh
    if field.init:
        return name
    return f"__fields__[{name!r}].default" if slots and field.default is not MISSING else None


def init_body(cls: type, table: dict[str, Any], this: str, frozen: bool, slots: bool) -> list[str]:
    body = []
    for name, field in table.items():
        if field._field_type is _FIELD and (value := initial_value(field, slots)):
            body.append(f"__store__({this}, {name!r}, {value})" if frozen else f"{this}.{name} = {value}")
    if hasattr(cls, "__post_init__"):
        passed = [name for name, field in table.items() if field._field_type is _FIELD_INITVAR]
        body.append(f"{this}.__post_init__({', '.join(passed)})")
    return body or ["pass"]


def make_init(cls: type, table: dict[str, Any], frozen: bool, slots: bool) -> Any:
    """Compiled from source, so that a wrong call is reported as it is for any function."""
    fields = init_fields(table)
    defaults = defaults_of(fields)
    positional = [field for field in fields if not is_keyword_only(field)]
    named = [field for field in fields if is_keyword_only(field)]
    this = "__dataclass_self__" if "self" in table else "self"
    names = [this, *[field.name for field in positional]]
    if named:
        names += ["*", *[field.name for field in named]]
    scope = {"__fields__": table, "__factory__": FACTORY, "__store__": object.__setattr__, "__name__": cls.__module__}
    exec(f"def __init__({', '.join(names)}): {'; '.join(init_body(cls, table, this, frozen, slots))}", scope)
    init: Any = scope["__init__"]
    init.__defaults__, init.__kwdefaults__ = defaults
    annotated = fields if has("LAZY_ANNOTATIONS") else positional + named
    annotate(init, lambda: {**{each.name: each.type for each in annotated}, "return": None})
    return init


def values_of(instance: Any, names: Any) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def make_repr(names: list[str]) -> Any:
    def show(self: Any) -> str:
        return f"{self.__class__.__qualname__}({arguments_text((), dict(zip(names, values_of(self, names))))})"

    guarded = guarded_repr(show)
    guarded.__wrapped__ = show
    return guarded


def equal_by_field(self: Any, other: Any, names: list[str]) -> Any:
    """The first answer that is false, or else the last, as a chain of `and` gives it."""
    for name in names[:-1]:
        answer = getattr(self, name) == getattr(other, name)
        if not answer:
            return answer
    return getattr(self, names[-1]) == getattr(other, names[-1]) if names else True


def make_comparison(operator: str, names: list[str]) -> Any:
    """Only an instance of exactly the same class compares; a child's does not."""
    by_field = operator == "__eq__" and has("DATACLASS_EQ_BY_FIELD")

    def compare(self: Any, other: Any) -> Any:
        if by_field and self is other:
            return True
        if other.__class__ is not self.__class__:
            return NotImplemented
        if by_field:
            return equal_by_field(self, other, names)
        return getattr(values_of(self, names), operator)(values_of(other, names))

    return compare


def make_guards(cls: Any, names: list[str]) -> dict[str, Any]:
    """The methods that freeze a class. A child that is no dataclass may still change its own attributes."""

    def unfrozen_part(self: Any, name: str, verb: str) -> Any:
        owner = cls.__final
        if type(self) is owner or name in names:
            raise FrozenInstanceError(f"cannot {verb} field {name!r}")
        return super(owner, self)

    def __setattr__(self: Any, name: str, value: Any) -> None:
        unfrozen_part(self, name, "assign to").__setattr__(name, value)

    def __delattr__(self: Any, name: str) -> None:
        unfrozen_part(self, name, "delete").__delattr__(name)

    return {"__setattr__": __setattr__, "__delattr__": __delattr__}
