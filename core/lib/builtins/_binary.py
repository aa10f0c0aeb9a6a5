"""What bytes and bytearray share. Each method turns the bytes into text, lets str do the work and turns it back."""

from __future__ import annotations

from _methods import MISSING, is_index, is_iterable, itself
from _model import (
    allocate,
    as_index,
    ask_for_size,
    bytes_text,
    has_type,
    items_of,
    lookup,
    make_bytes,
    message,
    native,
    native_base,
    refuse,
    type_name,
    unworded,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Characters from here on have no case and are neither letters nor spaces, like the bytes that they stand for.
_INERT = 0x2500


def is_array(value: object) -> bool:
    """Asks without loading the model of array."""
    return type_name(native_base(type(value))) == "array.array"


def text_of(data: Any) -> str | None:
    """One character for each byte of a bytes-like object; None for any other object."""
    if has_type(data, bytes):
        return bytes_text(data)
    exporter = lookup(type(data), "__buffer__")
    if exporter is not lookup(native_base(type(data)), "__buffer__") or (exporter and not _is_modelled_buffer(data)):
        refuse("the buffer protocol")
    if has_type(data, bytearray):
        return "".join(map(chr, data.__items))
    if has_type(data, memoryview):
        if not data.contiguous:
            refuse("a memoryview with gaps as a bytes-like object")
        return bytes_text(data.tobytes())
    return bytes_text(native_base(type(data)).tobytes(data)) if is_array(data) else None


def _is_modelled_buffer(data: object) -> bool:
    return has_type(data, bytearray, memoryview) or is_array(data)


def resizable_items(self: Any) -> Any:
    """Those of a bytearray or an array. CPython forbids resizing while a view is alive, which we cannot always tell."""
    if self.__view_count:
        refuse(f"resizing a {type_name(type(self))} whose memoryview was not released")
    return self.__items


def required_text(data: object) -> str:
    text = text_of(data)
    if text is None:
        raise TypeError(f"a bytes-like object is required, not '{type_name(type(data))}'")
    return text


def numeral_text(data: object) -> str | None:
    """For int() and float(), to which no byte past ASCII is a space or a digit."""
    text = text_of(data)
    return text and "".join([c if c < "\x80" else "?" for c in text])


def decoded(data: object, codec: tuple[str | None, str | None]) -> str:
    """For str(data, encoding, errors)."""
    if has_type(data, str):
        raise TypeError("decoding str is not supported")
    if text_of(data) is None:
        raise TypeError(f"decoding to str: need a bytes-like object, {type_name(type(data))} found")
    return _decode(data, "utf-8" if codec[0] is None else codec[0], "strict" if codec[1] is None else codec[1])


def like(model: object, text: str, is_unchanged: bool = False) -> Any:
    """`text` as plain bytes or as a plain bytearray, whichever `model` is."""
    if is_unchanged and type(model) is bytes:
        return model
    data = make_bytes(bytes, text)
    return data if has_type(model, bytes) else bytearray(data)


def as_byte(value: object, subject: str = "byte") -> int:
    number = as_index(value)
    if not 0 <= number < 256:
        raise ValueError(f"{subject} must be in range(0, 256)")
    return number


def _as_count(source: Any) -> int | None:
    """An `__index__` that raises TypeError says that the object is to be read as items, as an array's may."""
    try:
        return as_index(source) if is_index(source) else None
    except TypeError:
        return None


def initial_text(kind: str, source: Any, encoding: Any, errors: Any) -> str:
    """The contents of `bytes(source, encoding, errors)`, or of the like bytearray. What was left out is `...`.

    `kind` is "bytes", "bytearray" or "extend".
    """
    if has_type(source, str):
        if encoding is ...:
            raise TypeError("string argument without an encoding")
        return bytes_text(str.encode(source, encoding, "strict" if errors is ... else errors))
    if encoding is not ... or errors is not ...:
        raise unworded(TypeError)
    count = _as_count(source)
    if count is not None:
        if count < 0:
            raise ValueError("negative count")
        return "\0" * count
    text = text_of(source.tobytes() if type(source) is memoryview else source)
    if text is not None:
        return text
    try:
        items = iter(source)
    except TypeError:
        name = type_name(type(source))
        wording = f"cannot convert '{name}' object to bytes" if kind == "bytes" else message("BYTEARRAY_SOURCE", name)
        raise TypeError(wording) from None
    if kind != "bytearray":
        ask_for_size(source)
    characters = []
    while (item := next(items, MISSING)) is not MISSING:  # a loop would call the iterator's own __iter__
        characters.append(chr(as_byte(item, "bytes" if kind == "bytes" else "byte")))
    return "".join(characters)


def literal(text: str, always_escaped: str = "") -> str:
    quote = '"' if "'" in text and '"' not in text else "'"
    escaped = "\\" + quote + always_escaped
    return "b" + quote + "".join(["\\" + c if c in escaped else ascii(c)[1:-1] for c in text]) + quote


def _inert(data: object, also: str = "") -> str:
    """The bytes as str should see them: those that only Unicode gives a meaning are put out of its reach."""
    text = required_text(data)
    return "".join([chr(_INERT + ord(c)) if c > "\x7f" or "\x1b" < c < " " or c in also else c for c in text])


def _operand(value: Any) -> Any:
    if has_type(value, tuple):
        return tuple(map(_inert, value))
    if has_type(value, str):
        raise unworded(TypeError)
    return value if text_of(value) is None else _inert(value)


def _check_first(name: str, first: Any) -> Any:
    """The first argument, which a search may give as one byte's number. Text in its place is the common mistake."""
    if name.endswith(("find", "index", "count", "contains__")) and is_index(first):
        return make_bytes(bytes, chr(as_byte(first)))
    if has_type(first, str) and name.endswith("with"):
        raise TypeError(f"{name} first arg must be bytes or a tuple of bytes, not {type_name(type(first))}")
    if has_type(first, str) and name.endswith(("contains__", "split", "strip", "replace", "partition")):
        required_text(first)
    return first


def _through_str(name: str) -> Callable[..., Any]:
    def method(self: object, /, *args: Any, **options: Any) -> Any:
        if options and name == "replace":
            refuse("keyword arguments of bytes.replace")
        operands = [_operand(_check_first(name, value) if at == 0 else value) for at, value in enumerate(args)]
        text = _inert(self, "\v\f" if name == "splitlines" else "")
        try:
            result = getattr(text, name)(*operands, **{key: _operand(options[key]) for key in options})
        except (TypeError, ValueError) as error:
            raise unworded(type(error)) from None
        if type(result) is tuple and has_type(self, bytes):  # a partition reuses the objects that it was given
            before, _, after = [self if part is text else like(self, part) for part in result]
            return before, args[0] if result[1] else b"", after
        if type(result) in (list, tuple):
            return type(result)([like(self, part, part is text) for part in result])
        return like(self, result, result is text) if type(result) is str else result

    return method


def appended_text(self: object, other: object) -> str:
    text = text_of(other)
    if text is None:
        raise TypeError(f"can't concat {type_name(type(other))} to {type_name(type(self))}")
    return text


def compared_texts(self: object, other: object, is_equality: bool) -> Any:
    text = text_of(other)
    return text is not None and (required_text(self), text)


def _concatenate(self: object, other: object, /) -> Any:
    text = appended_text(self, other)
    return like(self, required_text(self) + text, not text)


def _join(self: object, parts: Any, /) -> Any:
    if not is_iterable(parts):
        raise TypeError("can only join an iterable")
    texts: list[str] = []
    for part in items_of(parts):
        text = text_of(part)
        if text is None:
            raise TypeError(f"sequence item {len(texts)}: expected a bytes-like object, {type_name(type(part))} found")
        texts.append(text)
    return like(self, required_text(self).join(texts))


def _decode(self: object, /, encoding: str = "utf-8", errors: str = "strict") -> str:
    from _encodings import decode

    return decode(required_text(self), encoding, errors)


def _hex(self: Any, /, sep: Any = MISSING, bytes_per_sep: Any = 1) -> str:
    pairs = [f"{ord(c):02x}" for c in required_text(self.tobytes() if type(self) is memoryview else self)]
    if sep is MISSING:
        return "".join(pairs)
    if type(sep) is not str or len(sep) != 1 or sep > "~" or bytes_per_sep != 1:
        refuse("hex() with this separator")
    return sep.join(pairs)


def _format(self: object, values: object, /) -> Any:
    from _binary_format import formatted

    return like(self, formatted(required_text(self), values))


def _fromhex(cls: type, text: str, /) -> Any:
    if has_type(text, bytes, bytearray):
        refuse("fromhex() of bytes")
    words = str.split(text, " ")
    if any(len(word) % 2 or word.strip("0123456789abcdefABCDEF") for word in words):
        refuse("fromhex() of anything but pairs of digits")
    return cls(bytes([int(word[i : i + 2], 16) for word in words for i in range(0, len(word), 2)]))


def _repeat(self: object, count: int, /) -> Any:
    return like(self, required_text(self) * count, count == 1)


_LIKE_STR = (
    "__contains__ capitalize center count endswith find index isalnum isalpha isascii isdigit islower isspace istitle "
    "isupper ljust lower lstrip partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit "
    "rstrip split splitlines startswith strip swapcase title upper zfill"
)
SHARED: dict[str, Any] = {
    "__add__": _concatenate,
    "__mod__": _format,
    "__mul__": _repeat,
    "__rmul__": _repeat,
    "join": _join,
    "decode": _decode,
    "hex": _hex,
    "fromhex": classmethod(_fromhex),
    **{name: _through_str(name) for name in _LIKE_STR.split()},
}


_ITERATOR = {
    "__iter__": itself,
    "__next__": lambda self: next(self.__items),
    "__length_hint__": lambda self: self.__items.__length_hint__(),
}


def iterate(kind: str, sequence: Any) -> Any:
    """An iterator of the native type of this name."""
    iterator = allocate(native("", (), _ITERATOR, name=kind))
    iterator.__items = iter(sequence)
    return iterator
