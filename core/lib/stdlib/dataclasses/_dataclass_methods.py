"""The methods that `@dataclass` writes."""

from _annotations import annotate, formatannotation
from _dataclass_fields import MISSING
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


def parameters(table: dict[str, Any], write: Any) -> str:
    """The parameter list of `__init__`, each one as `write` spells it."""
    positional: list[str] = []
    named = ["*"]
    for field in taken(table):
        (named if field.__kw_only else positional).append(write(field))
    return ", ".join(positional + named * (len(named) > 1))


def taken(table: dict[str, Any]) -> list[Any]:
    """The fields for which `__init__` has a parameter."""
    return [field for field in table.values() if field.init and field.__role != "ClassVar"]


def defaults_of(fields: Any) -> Any:
    """The `__defaults__` and `__kwdefaults__` of `__init__`."""
    positional: dict[str, Any] = {}
    named: dict[str, Any] = {}
    for field in fields:
        default = default_of(field)
        if default is not MISSING:
            (named if field.__kw_only else positional)[field.name] = default
        elif positional and not field.__kw_only:
            raise TypeError(message("DATACLASS_ORDER", field.name, [*positional][-1]))
    return tuple(positional.values()) or None, named or None


def initial_value(field: Any, slots: bool) -> str | None:
    """The source of what `__init__` stores, or None if the class attribute will do."""
    name = field.name
    if field.default_factory is not MISSING:
        return f"_fields_[{name!r}].default_factory()" + f" if {name} is _factory_ else {name}" * bool(field.init)
    if field.init:
        return name
    return f"_fields_[{name!r}].default" if slots and field.default is not MISSING else None


def make_init(cls: type, table: dict[str, Any], frozen: bool, slots: bool) -> Any:
    """Compiled from source, so that a wrong call is reported as it is for any function."""
    fields = taken(table)
    defaults = defaults_of(fields)
    this = "_self_" if "self" in table else "self"
    body = [
        f"_set_({this},{name!r},{value})" if frozen else f"{this}.{name}={value}"
        for name, field in table.items()
        if field.__role == "field" and (value := initial_value(field, slots))
    ]
    if hasattr(cls, "__post_init__"):
        passed = [name for name, field in table.items() if field.__role == "InitVar"]
        body.append(f"{this}.__post_init__({','.join(passed)})")
    scope = {"_fields_": table, "_factory_": FACTORY, "_set_": object.__setattr__, "__name__": cls.__module__}
    exec(f"def __init__({this},{parameters(table, lambda field: field.name)}):{';'.join(body) or 'pass'}", scope)
    init: Any = scope["__init__"]
    init.__defaults__, init.__kwdefaults__ = defaults
    annotate(init, lambda: {**{each.name: each.type for each in fields}, "return": None})
    return init


def values_of(instance: Any, names: Any) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def make_repr(names: list[str]) -> Any:
    def show(self: Any) -> str:
        return f"{self.__class__.__qualname__}({arguments_text((), dict(zip(names, values_of(self, names))))})"

    guarded = guarded_repr(show)
    guarded.__wrapped__ = show
    return guarded


def make_comparison(operator: str, names: list[str]) -> Any:
    """Only an instance of exactly the same class compares; a child's does not."""
    by_field = operator == "__eq__" and has("DATACLASS_EQ_BY_FIELD")

    def compare(self: Any, other: Any) -> Any:
        if by_field and self is other:
            return True
        if other.__class__ is not self.__class__:
            return NotImplemented
        if by_field:
            return all(getattr(self, name) == getattr(other, name) for name in names)
        return getattr(values_of(self, names), operator)(values_of(other, names))

    return compare


def make_guard(cls: Any, method: str, verb: str, names: list[str]) -> Any:
    """`__setattr__` or `__delattr__` of a frozen class."""

    def guard(self: Any, name: str, *value: Any) -> None:
        owner = cls.__final
        if type(self) is owner or name in names:
            raise FrozenInstanceError(f"cannot {verb} field {name!r}")
        getattr(super(owner, self), method)(name, *value)

    return guard


class Signature:
    """The `__doc__` of a dataclass that has none, worked out only if it is read."""

    def __get__(self, instance: Any, owner: Any) -> str:
        def write(field: Any) -> str:
            hint, default = field.type, default_of(field)
            return f"{field.name}: {formatannotation(hint)}" + f" = {default!r}" * (default is not MISSING)

        return f"{owner.__name__}({parameters(owner.__dataclass_fields__, write)})"
