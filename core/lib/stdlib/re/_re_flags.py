"""The flags of re. They are members of an enum, which is loaded only for a program that names one."""

from __future__ import annotations

from enum import IntFlag

import _re_characters
from _model import refuse

__name__ = "re"


class Flags(IntFlag):
    IGNORECASE = I = _re_characters.IGNORECASE  # noqa: E741
    MULTILINE = M = _re_characters.MULTILINE
    DOTALL = S = _re_characters.DOTALL
    UNICODE = U = _re_characters.UNICODE
    VERBOSE = X = _re_characters.VERBOSE
    ASCII = A = _re_characters.ASCII

    def __repr__(self) -> str:
        refuse("the text of a flag of re")

    __str__ = __repr__


# Named only now: the catalog would put stand-ins for what this lacks in the way of the enum's own members.
Flags.__name__ = Flags.__qualname__ = "RegexFlag"
