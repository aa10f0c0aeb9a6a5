"""Finds how a line can be added to pasted text so that it is read as code: where it goes, and what it starts with."""

from __future__ import annotations

from _paste_prompts import SCRIPT, after_prompt
from _paste_text import first_word, margin_of

_FENCES = ("```", "~~~")


def _margin(pasted: str, code: str) -> str:
    """What the cleaning took from the start of a line: quoting, indentation, a prompt or a line number."""
    pasted, code = pasted.rstrip(), code.rstrip()
    if pasted.endswith(code):
        return pasted[: -len(code)]
    # The code was mended too, so only its start can be found again.
    start = pasted.find(first_word(code) or code.lstrip()[0], pasted.find("]:") + 1 if "In" in pasted[:4] else 0)
    return pasted[: max(0, start - len(margin_of(code)))]


def margins(lines: list[str], cleaned: list[str]) -> list[str]:
    """One for each line. Only those of the lines that may start a top-level statement are worked out."""
    return [
        "" if code == pasted or code[:1] in ("", " ", "\t") else _margin(pasted, code)
        for pasted, code in zip(lines, cleaned)
    ]


def _is_output(line: str) -> bool:
    text = line.lstrip("> \t")
    return text != "" and not text.startswith(_FENCES) and after_prompt(line) is None


def _line_number(line: str) -> str:
    text = line.lstrip()
    return text[: len(text) - len(text.lstrip("0123456789"))]


def place_after(lines: list[str], cleaned: list[str], first: int, count: int, mode: int) -> tuple[int, str]:
    """The line number and the margin for a statement that follows `count` lines of code from the index `first`."""
    last = min(first + count, len(lines)) - 1
    while last > first and not cleaned[last].strip():
        last -= 1
    if not cleaned[last].strip():
        return last + 2, ""
    opening = _margin(lines[first], cleaned[first]) if mode != SCRIPT and cleaned[first].strip() else ""
    if not any(after_prompt(opening[start:]) is not None for start in range(len(opening))):
        return last + 2, _margin(lines[last], cleaned[last])
    # A new prompt goes below what the last one printed. Line numbers must not go down.
    while last + 1 < len(lines) and _is_output(lines[last + 1]):
        last += 1
    number = _line_number(opening)
    return last + 2, opening.replace(number, _line_number(lines[last]), 1) if number else opening
