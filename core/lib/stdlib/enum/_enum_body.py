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
    def __init__(self, value: Any) -> None:
        self.value = value


def underscores(name: str) -> int:
    """How many the name has at both ends: 1 for a setting, 2 for a special name, and 0 if the ends differ."""
    count = len(name) - len(name.lstrip("_"))
    return count if count < len(name) and name[count:] == name.strip("_") + "_" * count else 0


def is_member(body: Any, value: Any) -> bool:
    if has("ENUM_SKIPS_NESTED_CLASSES") and isinstance(value, type):
        return not f".{value.__qualname__}".endswith(f".{body.__name}.{value.__name__}")
    if type(value).__name__ == "partial":
        refuse("a partial in an enumeration")
    is_descriptor = hasattr(value, "__get__") or hasattr(value, "__set__") or hasattr(value, "__delete__")
    return not is_descriptor and type(value) is not nonmember


def numbered(body: Any, name: str, value: Any) -> Any:
    """The value with each `auto()` replaced. Later ones count on from every earlier value."""
    if type(value) is tuple and has("AUTO_IN_TUPLES") and any(type(v) is auto for v in value):
        return tuple(numbered(body, name, v) if type(v) is auto else v for v in value)
    if isinstance(value, auto):
        generate = body["_generate_next_value_"]
        generate = getattr(generate, "__func__", generate)
        value = generate(name, 1, len(body._member_names), body.__values[:])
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
        self.__values: Any = []
        self._member_names: Any = {} if has("ENUM_MEMBERS_COME_FIRST") else []

    def __setitem__(self, key: str, value: Any) -> None:
        is_private = has("ENUM_SKIPS_PRIVATE") and key.startswith(f"_{self.__name}__") and key[-2:] != "__"
        marks = 2 if is_private else key[:1] == "_" and underscores(key)
        is_new_member = marks not in (1, 2) and key not in self.__ignored and is_member(self, value)
        if key in self._member_names or (is_new_member and key in self):
            if key not in self._member_names and not has("ENUM_REUSE_HAS_ONE_WORDING"):
                raise unworded(TypeError)
            raise TypeError(message("ENUM_NAME_REUSED", key, repr(self[key])))
        if marks == 1:
            configure(self, key, value)
        if is_new_member:
            value = numbered(self, key, value.value if type(value) is member else value)
            if has("ENUM_MEMBERS_COME_FIRST"):
                self._member_names[key] = None
            else:
                self._member_names.append(key)
        dict.__setitem__(self, key, value.value if type(value) is nonmember else value)

    def update(self, members: Any, **more_members: Any) -> None:
        for key, value in dict(members, **more_members).items():
            self[key] = value


EnumDict.__name__ = EnumDict.__qualname__
