"""textwrap: adding and removing indentation."""

from __future__ import annotations

from _model import has, has_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def dedent(text: str) -> str:
    if not has_type(text, str):
        refuse("textwrap.dedent() of anything but text")
    blanks = None if has("DEDENT_CLEARS_ANY_WHITESPACE") else " \t"
    lines = [line if line.strip(blanks) else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    # What the first and the last in order share, all share.
    first, last = min(margins, default=""), max(margins, default="")
    width = 0
    while width < len(first) and first[width] == last[width]:
        width += 1
    return "\n".join([line[width:] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    wanted: Callable[[str], object] = predicate or str.strip
    return "".join([prefix + line if wanted(line) else line for line in text.splitlines(True)])
