"""The rarer methods of BaseException."""

from __future__ import annotations

from _model import has_type, lookup, native, own_dict, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Base(metaclass=native, name="BaseException"):
    def add_note(self: Any, note: str, /) -> None:
        if not has_type(note, str):
            raise unworded(TypeError)
        if not hasattr(self, "__notes__"):
            self.__notes__: list[str] = []
        if not has_type(self.__notes__, list):
            raise TypeError("Cannot add note: __notes__ is not a list")
        list.append(self.__notes__, note)

    def __reduce__(self: Any) -> Any:
        args = lookup(BaseException, "args").__get__(self)  # not what a subclass has put in their place
        return (type(self), args, own_dict(self)) if own_dict(self) else (type(self), args)

    def __setstate__(self, state: Any, /) -> None:
        if state is not None and not isinstance(state, dict):
            raise TypeError("state is not a dictionary")
        for name, value in (state or {}).items():
            setattr(self, name, value)
