"""What builtins/model/values.c offers to the models."""

from typing import Any


def has_type(value: object, *classes: Any) -> bool:
    """Whether the real type of `value` inherits from one of them: no hook runs and `__class__` is not read."""


def bound_special(value: object, name: str, /) -> Any:
    """The special method of the value's type, bound to it; None if there is none."""


def as_index(value: object, /) -> int:
    """The exact int that `__index__` gives."""


def as_size(value: object, /) -> int:
    """A width or a count as CPython's C functions take it."""


def as_integer(value: object, /) -> int:
    """An int argument as CPython's C functions take it, which before 3.10 is laxer than `as_index`."""


def as_float(value: object, /) -> float:
    """A float argument as CPython's C functions take it: any real number, but no text."""


def bytes_text(data: bytes, /) -> str:
    """One character for each byte."""


def make_bytes(cls: type, text: str, /) -> Any:
    """An instance of bytes or a subclass, with the low byte of each character."""


def float_to_bytes(value: float, size: int, /) -> bytes:
    """As a C float of 4 bytes or a double of 8, lowest byte first."""


def float_from_bytes(data: bytes, /) -> float: ...


def utf8_bytes(text: str, /) -> bytes: ...


def char_class(character: str, /) -> int:
    """The character's CharClass (core/object/unicode.h). Refuses one that the table lacks."""


def c_math(name: str, /, *floats: float) -> float:
    """The C library's function of this name, with no errors: a bad argument gives a NaN or an infinity."""


def multiply_add(x: float, y: float, z: float, /) -> float:
    """`x * y + z`, rounded once."""


def unmodelled_warning(cause: str, /) -> None:
    """Refuses the run if the program could see the warning that CPython gives here."""
