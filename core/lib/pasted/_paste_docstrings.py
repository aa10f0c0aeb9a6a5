"""Turns a module that shows its use in its docstrings into a program that runs those sessions."""

from __future__ import annotations

from _paste_text import margin_of, outside_strings


def _typed_lines(lines: list[str]) -> list[str]:
    """What was typed at the prompts in the docstrings, without the outputs: the run will show its own."""
    outside = set(outside_strings(lines))
    typed: list[str] = []
    follows_prompt = False
    for index, line in enumerate(lines):
        text = line.strip()
        continues = follows_prompt and (text == "..." or text.startswith("... "))
        follows_prompt = index not in outside and (text.startswith(">>> ") or continues)
        if follows_prompt:
            typed.append(text)
    return typed


def _without_test_runner(line: str) -> str:
    """The sessions are about to run anyway, and `doctest` is not modelled."""
    is_runner = "testmod(" in line or line.strip() in ("import doctest", "from doctest import testmod")
    return f"{margin_of(line)}pass  # {line.strip()}" if is_runner else line


def with_sessions(text: str) -> str | None:
    """None if the docstrings hold no session."""
    lines = text.rstrip().split("\n")
    typed = _typed_lines(lines)
    return "\n".join([*map(_without_test_runner, lines), "", *typed, ""]) if typed else None
