"""The attributes of `type` that are kept in a class's dictionary under rules of their own."""

from _annotated import check_annotate, read
from _model import has, is_mutable, native, own_dict, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CACHE = "__annotations_cache__" if has("CLASS_ANNOTATIONS_LAZY") else "__annotations__"


def check_mutable(cls: Any, name: str) -> None:
    if not is_mutable(cls):
        raise AttributeError(f"type object '{type_name(cls)}' has no attribute '{name}'")


def entries_of(cls: Any, name: str) -> Any:
    check_mutable(cls, name)
    return own_dict(cls, True)


def forget_annotate(entries: Any) -> None:
    if has("CLASS_ANNOTATIONS_LAZY"):
        entries.pop("__annotate_func__", None)
        entries.pop("__annotate__", None)


class Type(metaclass=native, name="type"):
    @property
    def __annotations__(self) -> Any:
        check_mutable(self, "__annotations__")
        found = read(self, CACHE)
        return found.__get__(None, self) if hasattr(type(found), "__get__") else found

    @__annotations__.setter
    def __annotations__(self, value: Any) -> None:
        entries = entries_of(self, "__annotations__")
        entries["__annotations__" if "__annotations__" in entries else CACHE] = value
        forget_annotate(entries)

    @__annotations__.deleter
    def __annotations__(self) -> None:
        entries = entries_of(self, "__annotations__")
        name = "__annotations__" if "__annotations__" in entries else CACHE
        if name not in entries:
            raise AttributeError("__annotations__")
        del entries[name]
        forget_annotate(entries)

    @property
    def __annotate__(self) -> Any:
        entries = entries_of(self, "__annotate__")
        if "__annotate__" in entries:
            return entries["__annotate__"]
        return entries.setdefault("__annotate_func__", None)

    @__annotate__.setter
    def __annotate__(self, value: Any) -> None:
        check_annotate(value)
        entries = entries_of(self, "__annotate__")
        entries["__annotate_func__"] = value
        if value is not None:
            entries.pop(CACHE, None)

    @property
    def __type_params__(self) -> Any:
        return own_dict(self).get("__type_params__", ()) if is_mutable(self) else ()

    @__type_params__.setter
    def __type_params__(self, value: Any) -> None:
        if not is_mutable(self):
            raise unworded(TypeError)
        own_dict(self, True)["__type_params__"] = value
