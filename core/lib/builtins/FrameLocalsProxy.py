"""What a function's frame gives as f_locals from 3.13. It can be read, but not written to."""

from __future__ import annotations

from _model import allocate, frame_variables, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _forward(name: str) -> Any:
    """The method of the dict of the variables, with a list in place of a view."""

    def method(self: Any, *args: Any) -> Any:
        result = getattr(frame_variables(self.__frame), name)(*args)
        return list(result) if name in ("keys", "values", "items") else result

    return method


class FrameLocalsProxy(metaclass=native):
    __frame: Any

    def __getitem__(self, name: str) -> Any:
        variables = frame_variables(self.__frame)
        if name not in variables:
            raise KeyError(f"local variable '{name!r}' is not defined")
        return variables[name]

    get, keys, values, items = map(_forward, ("get", "keys", "values", "items"))
    __contains__, __len__, __repr__ = map(_forward, ("__contains__", "__len__", "__repr__"))

    def __iter__(self: Any) -> Any:
        return iter(self.keys())


def proxy_of(frame: object) -> Any:
    proxy = allocate(FrameLocalsProxy)
    proxy.__frame = frame
    return proxy
