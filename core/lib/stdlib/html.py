"""html: only escaping."""

from __future__ import annotations

_ALWAYS = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"))
_QUOTES = (('"', "&quot;"), ("'", "&#x27;"))


def escape(s: str, quote: bool = True) -> str:
    for character, entity in _ALWAYS + _QUOTES if quote else _ALWAYS:
        s = s.replace(character, entity)
    return s
