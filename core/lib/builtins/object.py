"""The methods of `object` that serve copying."""

from __future__ import annotations

from _model import native, refuse
from _reduce import default_state, reduce_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Object(metaclass=native, name="object"):
    __getstate__ = default_state

    def __reduce_ex__(self, protocol: Any = None, /) -> Any:
        if protocol is None:
            refuse("__reduce_ex__() without a protocol")
        reduce = self.__reduce__
        if type(self).__reduce__ is not object.__reduce__:
            return reduce()
        return reduce_object(self) if protocol >= 2 else refuse("pickle protocols 0 and 1")
