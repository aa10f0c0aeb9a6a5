"""Spelling: whatever characters a name holds, it stays a name, a string or a part of one comment."""

from __future__ import annotations

import json
import keyword
import re
import sys
from typing import Iterable

PYTHON = "{}.{}".format(*sys.version_info)

# Letters that every Python reads alike. Others may be normalised into another name.
LETTERS = "A-Za-z0-9_\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u00ff\u4e00-\u9fa5"


def is_plain(name: str) -> bool:
    """Whether source code can spell this name, even in a class body, where `__x` is mangled."""
    mangled = name.startswith("__") and not name.endswith("__")
    reserved = keyword.iskeyword(name) or name == "__debug__"
    return bool(re.fullmatch(f"(?![0-9])[{LETTERS}]+", name)) and not mangled and not reserved


def nearest_plain(name: str) -> str:
    if is_plain(name) and not name.startswith("__"):
        return name
    letters = re.sub(f"[^{LETTERS}]+", "_", name).strip("_")
    return letters if is_plain(letters) else f"Class_{letters}"


def escape(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quote(text: str) -> str:
    return '"' + escape(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def comment(text: str) -> str:
    return f"# {escape(text)}"


def indent(lines: Iterable[str]) -> list[str]:
    return [line and f"    {line}" for line in lines]


def as_tuple(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def real_answer(answer: str) -> str:
    """The line that the page compares with the engine's answer: see web/components/RealAnswer.tsx."""
    is_word = answer.isascii() and answer.isidentifier()
    return f"# Real answer (Python {PYTHON}): {answer if is_word else json.dumps(answer)}"
