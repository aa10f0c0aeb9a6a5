"""A dataclass's fields: what each annotation of the class and of its bases declares."""

from _annotations import Unresolved, own_annotations
from _model import allocate, has, has_type, native, native_type, refuse, unmodelled, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "dataclasses"


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


class Sentinel(metaclass=native, name="sentinel"):
    __title: str

    def __repr__(self) -> str:
        return self.__title


def marker(title: str, old_class: type) -> Any:
    """A version that has the builtin `sentinel` uses that."""
    made = allocate(Sentinel or old_class)  # type: ignore[truthy-function]
    made.__title = title
    return made


MISSING = marker("MISSING", _MISSING_TYPE)
KW_ONLY = marker("KW_ONLY", _KW_ONLY_TYPE)


class Unprintable(dict):  # type: ignore[type-arg]
    def __repr__(self) -> str:
        refuse("frozendict")


proxy_of = native_type("mappingproxy")
NO_METADATA = proxy_of(Unprintable() if has("FIELD_METADATA_IS_FROZEN") else {})


class _InitVarMeta(type):
    def __getitem__(cls, hint: Any) -> Any:
        return cls(hint) if has("INIT_VAR_KEEPS_TYPE") else cls


class InitVar(metaclass=_InitVarMeta if has("INIT_VAR_METACLASS") else type):
    __slots__ = ("type",)

    def __init__(self, type: Any) -> None:
        self.type = type

    def __repr__(self) -> str:
        hint = self.type
        return f"dataclasses.InitVar[{hint.__name__ if has_type(hint, type) else repr(hint)}]"

    def __class_getitem__(cls, hint: Any) -> Any:
        return InitVar(hint)


class Field:
    __slots__: Any = "name type default default_factory repr hash init compare metadata kw_only".split()

    def __set_name__(self: Any, owner: type, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)


Field.__slots__ = unmodelled("Field.__slots__")


def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: Any = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
    doc: Any = MISSING,
) -> Any:
    if doc is not MISSING or (kw_only is not MISSING and not has("DATACLASS_SLOTS")):
        refuse("this option of field()")
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    made = allocate(Field)
    made.name = made.type = None
    made.default, made.default_factory, made.init, made.repr = default, default_factory, init, repr
    made.hash, made.compare, made.metadata = hash, compare, proxy_of(metadata) if metadata else NO_METADATA
    set_kw_only(made, kw_only)
    return made


def set_kw_only(field: Any, kw_only: Any) -> None:
    field.__kw_only = kw_only
    if has("DATACLASS_SLOTS"):
        field.kw_only = kw_only


def role_of(hint: Any) -> str:
    """ "ClassVar", "InitVar" or "KW_ONLY" if the annotation is one of those, else "field"."""
    if hint is InitVar or type(hint) is InitVar:
        return "InitVar"
    name = "KW_ONLY" if hint is KW_ONLY else ""
    if has_type(hint, str):
        name = hint.partition("[")[0].rpartition(".")[2].strip()
    elif type(hint).__module__ == "typing":
        from _typing_parts import head_name

        name = hint.__form or head_name(hint)
    return name if name in ("ClassVar", "InitVar", "KW_ONLY") else "field"


def declare(cls: type, name: str, hint: Any, role: str, kw_only: Any) -> Any:
    """Also leaves a plain default in the class, in place of its Field."""
    made = written = getattr(cls, name, MISSING)
    if not has_type(written, Field):
        made = field(default=MISSING if type(written) is type(Field.name) else written)
    made.name, made.__role = name, role
    made.type = unmodelled("the type of a field that was not yet defined") if type(hint) is Unresolved else hint
    if made.__kw_only is MISSING:
        set_kw_only(made, kw_only)
    default = made.default
    if role != "field":
        if made.default_factory is not MISSING:
            raise unworded(TypeError)
    elif (
        default.__class__.__hash__ is None
        if has("UNHASHABLE_DEFAULT_IS_MUTABLE")
        else has_type(default, list, dict, set)
    ):
        raise ValueError(f"mutable default {type(default)} for field {name} is not allowed: use default_factory")
    if has_type(getattr(cls, name, None), Field):
        delattr(cls, name) if default is MISSING else setattr(cls, name, default)
    return made


def collect_fields(cls: type, kw_only: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for base in cls.__mro__[-2:0:-1]:
        found.update(getattr(base, "__dataclass_fields__", ()))
    annotations = own_annotations(cls)
    for name, hint in annotations.items():
        role = role_of(hint)
        if role == "KW_ONLY":
            kw_only = True
        else:
            found[name] = declare(cls, name, hint, role, kw_only)
    for name, value in cls.__dict__.items():
        if has_type(value, Field) and name not in annotations:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found
