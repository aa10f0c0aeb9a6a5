"""The % operator of bytes and bytearray. Each conversion is handed on to that of str."""

from __future__ import annotations

from _binary import text_of
from _model import bound_special, bytes_text, has_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _as_text(value: Any) -> str:
    hook = None if has_type(value, bytes, bytearray) else bound_special(value, "__bytes__")
    text = text_of(value) if hook is None else bytes_text(bytes(value))
    return refuse("formatting bytes with a value that is not bytes") if text is None else text


def _converted(flags: str, letter: str, value: Any) -> Any:
    if letter in "sb":
        return f"%{flags}s" % _as_text(value)
    if letter in "ra":
        return f"%{flags}a" % (value,)
    is_number = type(value) in (int, bool) or (type(value) is float and letter in "dieEfFgG")
    if letter not in "diouxXeEfFgG" or not is_number:
        refuse("this conversion in formatting bytes")
    return f"%{flags}{letter}" % value


def formatted(template: str, values: Any) -> str:
    """The template and the result have one character for each byte."""
    left = list(tuple.__iter__(values)) if has_type(values, tuple) else [values]
    parts = []
    while "%" in template:
        plain, _, rest = template.partition("%")
        size = len(rest) - len(rest.lstrip("-+ #0123456789."))
        flags, letter, template = rest[:size], rest[size : size + 1], rest[size + 1 :]
        if letter == "%" and not flags:
            parts += [plain, "%"]
        elif letter and left:
            parts += [plain, _converted(flags, letter, left.pop(0))]
        else:
            refuse("formatting bytes with the wrong number of values")
    if left:
        refuse("formatting bytes with the wrong number of values")
    return "".join([*parts, template])
