"""The methods of bytes, apart from those that it shares with str in core/builtins/text/str.c."""

from __future__ import annotations

from _binary import SHARED, initial_text, literal
from _model import bound_special, bytes_text, has_type, make_bytes, message, native, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Bytes(metaclass=native, name="bytes", shared=SHARED):
    def __new__(cls, source: Any = b"", encoding: Any = ..., errors: Any = ...) -> Any:
        if encoding is errors is ...:
            if type(source) is cls is Bytes:
                return source
            hook = bound_special(source, "__bytes__")
            if hook is not None:
                result = hook()
                if not has_type(result, bytes):
                    raise TypeError(message("BYTES_RESULT", type_name(type(source)), type_name(type(result))))
                return result if cls is Bytes else make_bytes(cls, bytes_text(result))
        return make_bytes(cls, initial_text("bytes", source, encoding, errors))

    def __repr__(self: Any) -> str:
        return literal(bytes_text(self))

    __str__ = __repr__

    def __bytes__(self: Any) -> Any:
        return self if type(self) is bytes else make_bytes(bytes, bytes_text(self))

    def __getnewargs__(self: Any) -> tuple[bytes]:
        return (make_bytes(bytes, bytes_text(self)),)
