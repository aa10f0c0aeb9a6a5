"""UnicodeDecodeError."""

from _unicode_errors import attach

attach("UnicodeDecodeError", "decode", bytes, "byte", lambda byte: f"{byte:#04x}")
