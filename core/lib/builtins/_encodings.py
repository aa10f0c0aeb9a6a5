"""The codecs UTF-8, ASCII and Latin-1. Bytes to decode come as text with one character for each byte."""

from _model import has_type, make_bytes, refuse, unworded, utf8_bytes

_LIMITS = {"utf-8": 0x110000, "ascii": 128, "latin-1": 256}
_ALIASES = {"utf8": "utf-8", "us-ascii": "ascii", "latin1": "latin-1", "iso-8859-1": "latin-1"}


def _codec(encoding: str, errors: str) -> str:
    if not (has_type(encoding, str) and has_type(errors, str)):
        raise unworded(TypeError)
    name = encoding.lower().replace("_", "-")
    name = _ALIASES.get(name, name)
    if name not in _LIMITS:
        refuse(f"the encoding {encoding!r}")
    return name


def _substitute(errors: str, error: UnicodeError, replacement: str) -> str:
    if errors == "strict":
        raise error
    if errors not in ("ignore", "replace"):
        refuse(f"the error handler {errors!r}")
    return replacement if errors == "replace" else ""


def encode(text: str, encoding: str, errors: str) -> bytes:
    name = _codec(encoding, errors)
    if name == "utf-8":
        return utf8_bytes(text)
    limit, codes, start = _LIMITS[name], list(map(ord, text)), 0
    parts = []
    while start < len(codes):
        end = start + 1
        if codes[start] < limit:
            parts.append(chr(codes[start]))
        else:
            while end < len(codes) and codes[end] >= limit:
                end += 1
            error = UnicodeEncodeError(name, text, start, end, f"ordinal not in range({limit})")
            parts.append(_substitute(errors, error, "?" * (end - start)))
        start = end
    return make_bytes(bytes, "".join(parts))


def _read_utf8(data: bytes, start: int) -> tuple[int, int, str]:
    """The code of the sequence at `start`, where it ends, and what is wrong with it."""
    lead = data[start]
    if not 0xC2 <= lead <= 0xF4:
        return 0, start + 1, "invalid start byte"
    more = 1 + (lead >= 0xE0) + (lead >= 0xF0)
    code = lead & 0x3F >> more
    # The second byte has a narrower range where it could spell a surrogate, too long a form or too high a code.
    low, high = {0xE0: 0xA0, 0xF0: 0x90}.get(lead, 0x80), {0xED: 0x9F, 0xF4: 0x8F}.get(lead, 0xBF)
    for position in range(start + 1, start + 1 + more):
        if position == len(data):
            return 0, position, "unexpected end of data"
        if not low <= data[position] <= high:
            return 0, position, "invalid continuation byte"
        code, low, high = code << 6 | data[position] & 0x3F, 0x80, 0xBF
    return code, start + 1 + more, ""


def decode(text: str, encoding: str, errors: str) -> str:
    name = _codec(encoding, errors)
    if name == "latin-1":
        return text
    data, parts, start = bytes(map(ord, text)), [], 0
    while start < len(data):
        code, end, fault = data[start], start + 1, ""
        if code > 127:
            code, end, fault = _read_utf8(data, start) if name == "utf-8" else (0, end, "ordinal not in range(128)")
        if fault:
            parts.append(_substitute(errors, UnicodeDecodeError(name, data, start, end, fault), "\ufffd"))
        else:
            parts.append(chr(code))
        start = end
    return "".join(parts)
