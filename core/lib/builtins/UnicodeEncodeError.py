"""UnicodeEncodeError."""

from _unicode_errors import attach


def escaped(character: str) -> str:
    code = ord(character)
    return "'\\" + (f"x{code:02x}" if code < 0x100 else f"u{code:04x}" if code < 0x10000 else f"U{code:08x}") + "'"


attach("UnicodeEncodeError", "encode", str, "character", escaped)
