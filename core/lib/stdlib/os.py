"""os: only what concerns the text of a path."""

from __future__ import annotations

from abc import ABC, abstractmethod

from _methods import class_getitem
from _model import bound_special, deferred, has, has_type, library_module, loaded_modules, step, type_name
from _structural import needs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

name, sep, linesep = "posix", "/", "\n"


def _load_path(name: str) -> Any:
    module = loaded_modules()["os.path"] = library_module("posixpath")
    return module


path = deferred("path", _load_path)


def _has_attribute(cls: type, candidate: type) -> bool:
    found = hasattr(candidate, "__fspath__")
    step("method-needed", candidate, cls, name="__fspath__", owner=candidate if found else None, outcome=found)
    return found


class PathLike(ABC):
    if has("PATH_LIKE_HAS_SLOTS"):
        __slots__ = ()

    @abstractmethod
    def __fspath__(self) -> Any:
        raise NotImplementedError

    __subclasshook__ = classmethod(_has_attribute) if has("PATH_LIKE_ASKS_ATTRIBUTE") else needs("__fspath__")
    __class_getitem__ = class_getitem


def fspath(path: Any) -> Any:
    if has_type(path, str, bytes):
        return path
    hook = bound_special(path, "__fspath__")
    if hook is None:
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type_name(type(path))}")
    result = hook()
    if not has_type(result, str, bytes):
        raise TypeError(
            f"expected {type_name(type(path))}.__fspath__() to return str or bytes, not {type_name(type(result))}"
        )
    return result
