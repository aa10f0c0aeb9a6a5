"""The namespace of an enumeration's class body, which sorts members from everything else."""

from _model import has, message, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "enum"

SETTINGS = "_order_ _missing_ _generate_next_value_".split() + ["_ignore_"] * has("ENUM_IGNORE")


class auto:
    def __init__(self) -> None:
        pass

    def __repr__(self) -> str:
        return "auto(_auto_null)"


class member:
    def __init__(self, value: Any) -> None:
        self.value = value


class nonmember:
    __init__: Any = member.__init__


def is_wrapped(name: str, mark: str) -> bool:
    """Whether the name has exactly these underscores at both ends."""
    core = name[len(mark) : -len(mark)]
    return bool(core) and name == mark + core.strip("_") + mark


def is_member(body: Any, name: str, value: Any) -> bool:
    if is_wrapped(name, "__") or is_wrapped(name, "_") or name in body.__ignored:
        return False
    if has("ENUM_SKIPS_PRIVATE") and name.startswith(f"_{body.__name}__") and name[-2:] != "__":
        return False
    if has("ENUM_SKIPS_NESTED_CLASSES") and isinstance(value, type):
        return not f".{value.__qualname__}".endswith(f".{body.__name}.{value.__name__}")
    if type(value).__name__ == "partial":
        refuse("a partial in an enumeration")
    descriptor = any(hasattr(value, hook) for hook in ("__get__", "__set__", "__delete__"))
    return not descriptor and type(value) is not nonmember


def numbered(body: Any, name: str, value: Any) -> Any:
    """The value with each `auto()` replaced. Later ones count on from every earlier value."""
    if type(value) is tuple and has("AUTO_IN_TUPLES") and any(type(v) is auto for v in value):
        return tuple(numbered(body, name, v) if type(v) is auto else v for v in value)
    if isinstance(value, auto):
        generate = body["_generate_next_value_"]
        generate = getattr(generate, "__func__", generate)
        value = generate(name, 1, len(body.__members), body.__values[:])
        body.__counted = True
    body.__values.append(value)
    return value


def configure(body: Any, name: str, value: Any) -> None:
    if name not in SETTINGS:
        if name in ("_numeric_repr_", "_value_repr_", "_boundary_") or name.startswith("_repr_"):
            refuse(f"{name} in an enumeration")
        raise ValueError(message("ENUM_RESERVED_NAME", name))
    if name == "_ignore_":
        body.__ignored = [*as_names(value), name]
    elif name == "_generate_next_value_" and body.__counted and has("ENUM_CHECKS_HOOKS"):
        raise unworded(TypeError)


def as_names(names: Any) -> Any:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


class EnumDict(dict):  # type: ignore[type-arg]
    __qualname__ = "EnumDict" if has("ENUM_DICT_IS_PUBLIC") else "_EnumDict"
    __ignored = ()
    __counted = False

    def __init__(self, cls_name: Any = None) -> None:
        self.__name = cls_name
        self.__members: Any = []
        self.__values: Any = []
        self._member_names = {} if has("ENUM_MEMBERS_COME_FIRST") else self.__members

    def __setitem__(self, key: str, value: Any) -> None:
        if key in self.__members or (key in self and is_member(self, key, value)):
            raise TypeError(message("ENUM_NAME_REUSED", key, repr(self[key])))
        if is_wrapped(key, "_"):
            configure(self, key, value)
        if is_member(self, key, value):
            value = numbered(self, key, value.value if type(value) is member else value)
            self.__members.append(key)
            if type(self._member_names) is dict:
                self._member_names[key] = None
        dict.__setitem__(self, key, value.value if type(value) is nonmember else value)

    def update(self, members: Any, **more_members: Any) -> None:
        for key, value in dict(members, **more_members).items():
            self[key] = value


EnumDict.__name__ = EnumDict.__qualname__
