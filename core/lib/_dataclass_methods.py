"""The methods that `@dataclass` writes."""

from _dataclass_fields import MISSING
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


def parameters(fields: Any, write: Any) -> str:
    """The parameter list of `__init__`, each one as `write` spells it."""
    taken = [field for field in fields if field.init and field.__role != "ClassVar"]
    named = [write(field) for field in taken if field.__options["kw_only"]]
    positional = [write(field) for field in taken if not field.__options["kw_only"]]
    return ", ".join(positional + ["*"] * bool(named) + named)


def check_order(fields: Any) -> None:
    optional = None
    for field in fields:
        if field.init and field.__role != "ClassVar" and not field.__options["kw_only"]:
            if default_of(field) is not MISSING:
                optional = field.name
            elif optional:
                raise TypeError(message("DATACLASS_ORDER", field.name, optional))


def initial_value(field: Any, slots: bool) -> str | None:
    """The source of what `__init__` stores, or None if the class attribute will do."""
    name = field.name
    made = f"_fields_[{name!r}].default_factory()"
    if field.default_factory is not MISSING:
        return f"{made} if {name} is _factory_ else {name}" if field.init else made
    if field.init:
        return name
    return f"_fields_[{name!r}].default" if slots and field.default is not MISSING else None


def make_init(cls: type, table: dict[str, Any], frozen: bool, slots: bool) -> Any:
    """Compiled from source, so that a wrong call is reported as it is for any function."""
    fields = list(table.values())
    check_order(fields)
    this = "_self_" if "self" in table else "self"
    store = "_set_({0}, {1!r}, {2})" if frozen else "{0}.{1} = {2}"
    values = [(each.name, initial_value(each, slots)) for each in fields if each.__role == "field"]
    body = [store.format(this, name, value) for name, value in values if value]
    if hasattr(cls, "__post_init__"):
        passed = ", ".join(field.name for field in fields if field.__role == "InitVar")
        body.append(f"{this}.__post_init__({passed})")

    def write(field: Any) -> str:
        return field.name + f"=_default_(_fields_[{field.name!r}])" * (default_of(field) is not MISSING)

    scope: dict[str, Any] = {"_fields_": table, "_factory_": FACTORY, "_default_": default_of}
    scope.update(_set_=object.__setattr__, __name__=cls.__module__)
    exec(f"def __init__({this}, {parameters(fields, write)}): {'; '.join(body) or 'pass'}", scope)
    init = scope["__init__"]

    def annotations(format: int = 1) -> Any:
        hints = {each.name: each.type for each in fields if each.init and each.__role != "ClassVar"}
        return {**hints, "return": None}

    if has("LAZY_ANNOTATIONS"):
        init.__annotate__ = annotations
    else:
        init.__annotations__ = annotations()
    return init


def values_of(instance: Any, names: Any) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def make_repr(names: list[str]) -> Any:
    printing = set()

    def __repr__(self: Any) -> str:
        if id(self) in printing:
            return "..."
        printing.add(id(self))
        try:
            shown = ", ".join([f"{name}={getattr(self, name)!r}" for name in names])
            return f"{self.__class__.__qualname__}({shown})"
        finally:
            printing.remove(id(self))

    return __repr__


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
            shown = repr(hint).replace("typing." * (getattr(hint, "__module__", 0) == "typing"), "")
            if issubclass(type(hint), type):
                shown = f"{hint.__module__}.{hint.__qualname__}".replace("builtins.", "")
            return f"{field.name}: {shown}" + f" = {default!r}" * (default is not MISSING)

        return f"{owner.__name__}({parameters(owner.__dataclass_fields__.values(), write)})"
