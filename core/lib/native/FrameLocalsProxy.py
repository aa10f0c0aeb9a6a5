"""What a function's frame gives as f_locals from 3.13. It can be read, but not written to."""

from __future__ import annotations

from _model import allocate, frame_variables, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class FrameLocalsProxy(metaclass=native):
    __frame: Any

    def __getitem__(self, name: str) -> Any:
        variables = frame_variables(self.__frame)
        if name not in variables:
            raise KeyError(f"local variable '{name!r}' is not defined")
        return variables[name]

    def get(self, name: str, default: object = None) -> Any:
        return frame_variables(self.__frame).get(name, default)

    def __contains__(self, name: str) -> bool:
        return name in frame_variables(self.__frame)

    def __len__(self) -> int:
        return len(frame_variables(self.__frame))

    def __iter__(self) -> Any:
        return iter(self.keys())

    def __repr__(self) -> str:
        return repr(frame_variables(self.__frame))

    def keys(self) -> list[str]:
        return list(frame_variables(self.__frame))

    def values(self) -> list[Any]:
        return list(frame_variables(self.__frame).values())

    def items(self) -> list[Any]:
        return list(frame_variables(self.__frame).items())


def proxy_of(frame: object) -> Any:
    proxy = allocate(FrameLocalsProxy)
    proxy.__frame = frame
    return proxy
