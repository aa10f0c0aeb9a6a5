"""A dataclass's fields: what each annotation of the class and of its bases declares."""

from _annotations import Unresolved, own_annotations
from _model import allocate, has, native, native_type, refuse, unworded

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


NO_METADATA = Unprintable() if has("FIELD_METADATA_IS_FROZEN") else {}


class _InitVarMeta(type):
    def __getitem__(cls, hint: Any) -> Any:
        return cls(hint) if has("INIT_VAR_KEEPS_TYPE") else cls


class InitVar(metaclass=_InitVarMeta if has("INIT_VAR_METACLASS") else type):
    __slots__ = ("type",)

    def __init__(self, type: Any) -> None:
        self.type = type

    def __repr__(self) -> str:
        hint = self.type
        return f"dataclasses.InitVar[{hint.__name__ if issubclass(type(hint), type) else repr(hint)}]"

    def __class_getitem__(cls, hint: Any) -> Any:
        return InitVar(hint)


def option(name: str) -> Any:
    def read(field: Any) -> Any:
        value = field.__options[name]
        if type(value) is Unresolved:
            refuse("the type of a field that was not yet defined")
        return value

    return property(read, lambda field, value: field.__options.update({name: value}))


class Field:
    __slots__ = ()
    for _name in "name type default default_factory init repr hash compare metadata kw_only".split():
        locals()[_name] = option(_name)

    def __set_name__(self: Any, owner: type, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)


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
    options = dict(locals(), name=None, type=None, metadata=native_type("mappingproxy")(metadata or NO_METADATA))
    if doc is not MISSING or (kw_only is not MISSING and not has("DATACLASS_SLOTS")):
        refuse("this option of field()")
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    made = object.__new__(Field)
    made.__options = options
    return made


def role_of(hint: Any) -> str:
    """ "ClassVar", "InitVar" or "KW_ONLY" if the annotation is one of those, else "field"."""
    if isinstance(hint, str):
        name = hint.partition("[")[0].rpartition(".")[2].strip()
    elif hint is InitVar or type(hint) is InitVar:
        name = "InitVar"
    elif hint is KW_ONLY:
        name = "KW_ONLY"
    elif type(hint).__module__ == "typing":
        from _typing_arguments import form_name, head_name

        name = form_name(hint) or head_name(hint)
    else:
        name = ""
    return name if name in ("ClassVar", "InitVar", "KW_ONLY") else "field"


def declare(cls: type, name: str, hint: Any, role: str, kw_only: Any) -> Any:
    default = getattr(cls, name, MISSING)
    if type(default).__name__ == "member_descriptor":
        default = MISSING
    made = default if isinstance(default, Field) else field(default=default)
    made.name, made.type, made.__role = name, hint, role
    if made.__options["kw_only"] is MISSING:
        made.__options["kw_only"] = kw_only
    if role != "field" and made.default_factory is not MISSING:
        raise unworded(TypeError)
    if has("UNHASHABLE_DEFAULT_IS_MUTABLE"):
        mutable = made.default.__class__.__hash__ is None
    else:
        mutable = isinstance(made.default, (list, dict, set))
    if mutable and role == "field":
        raise ValueError(f"mutable default {type(made.default)} for field {name} is not allowed: use default_factory")
    return made


def collect_fields(cls: type, kw_only: Any) -> dict[str, Any]:
    """Also leaves each plain default in the class, in place of its Field."""
    found: dict[str, Any] = {}
    for base in cls.__mro__[:0:-1]:
        found.update(getattr(base, "__dataclass_fields__", ()))
    annotations = own_annotations(cls)
    for name, hint in annotations.items():
        role = role_of(hint)
        if role == "KW_ONLY":
            kw_only = True
            continue
        made = found[name] = declare(cls, name, hint, role, kw_only)
        if isinstance(getattr(cls, name, None), Field):
            if made.default is MISSING:
                delattr(cls, name)
            else:
                setattr(cls, name, made.default)
    for name, value in cls.__dict__.items():
        if isinstance(value, Field) and name not in annotations:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found
