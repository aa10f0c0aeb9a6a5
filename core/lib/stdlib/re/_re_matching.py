"""Runs a compiled regular expression by backtracking, trying its choices in CPython's order.

The choices that are left wait on a stack of our own, so a long text needs no deep recursion. A pattern that
backtracks without end meets the run's limits like any other endless loop.
"""

from __future__ import annotations

from _model import has
from _re_characters import MULTILINE, category

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # The start and end of each group, or -1. The first place holds the number of the group that closed last.
    Marks = tuple[int, ...]


def _is_at(letter: str, flags: int, text: str, at: int) -> bool:
    before, after = text[max(at - 1, 0) : at], text[at : at + 1]
    if letter in "A^":
        return not before or bool(letter == "^" and flags & MULTILINE and before == "\n")
    if letter in "Z$":
        return not after or bool(letter == "$" and after == "\n" and (flags & MULTILINE or at + 1 == len(text)))
    if not text:
        return letter == "B" and has("EMPTY_TEXT_IS_NO_BOUNDARY")
    is_word = category("w", flags)
    return ((before != "" and is_word(before)) != (after != "" and is_word(after))) == (letter == "b")


def _with_mark(marks: Marks, place: int, at: int) -> Marks:
    last_closed = place // 2 if place % 2 else marks[0]
    return (last_closed, *marks[1:place], at, *marks[place + 1 :])


def _ways_round_loop(instruction: Any, index: int, at: int, marks: Marks, loops: Any) -> list[Any]:
    """The states to try, the first last. `loops` is (turns made, where the last turn began, the outer loops)."""
    _, least, most, is_greedy, exit_index = instruction
    turns, last_start, outer = loops
    if turns < least:
        return [(index + 1, at, marks, (turns + 1, last_start, outer))]
    leave = (exit_index, at, marks, loops)
    if turns >= most or at == last_start:  # a turn that took nothing would be repeated for ever
        return [leave]
    again = (index + 1, at, marks, (turns + 1, at, outer))
    return [leave, again] if is_greedy else [again, leave]


def _length_of_run(test: Any, text: str, start: int, most: int) -> int:
    at, end = start, min(len(text), start + most)
    while at < end and test(text[at]):
        at += 1
    return at - start


def match_at(
    code: list[Any], text: str, start: int, marks: Marks, may_end: Callable[[int], bool] | None = None
) -> tuple[int, Marks] | None:
    """Where the first match that starts at `start` ends, and its marks."""
    choices: list[Any] = [(0, start, marks, None)]
    while choices:
        index, at, marks, loops = choices.pop()
        while True:
            instruction = code[index]
            kind = instruction[0]
            if kind == "one":
                if at == len(text) or not instruction[1](text[at]):
                    break
                at += 1
            elif kind == "run":
                longest = _length_of_run(instruction[1], text, at, instruction[3])
                choices += [(index + 1, at + size, marks, loops) for size in range(instruction[2], longest + 1)]
                break
            elif kind == "mark":
                marks = _with_mark(marks, instruction[1], at)
            elif kind == "or else":
                choices.append((instruction[1], at, marks, loops))
            elif kind == "jump":
                index = instruction[1] - 1
            elif kind == "start loop":
                loops = (0, -1, loops)
            elif kind == "loop":
                choices += _ways_round_loop(instruction, index, at, marks, loops)
                break
            elif kind == "end loop":
                loops = loops[2]
            elif kind == "at":
                if not _is_at(instruction[1], instruction[2], text, at):
                    break
            elif kind == "same":
                low, high = marks[2 * instruction[1] : 2 * instruction[1] + 2]
                if high < 0 or text[at : at + high - low] != text[low:high]:
                    break
                at += high - low
            elif kind == "look":
                _, inner, width, is_wanted = instruction
                seen = match_at(inner, text, at - width, marks) if at >= width else None
                if (seen is not None) != is_wanted:
                    break
                marks = seen[1] if seen else marks
            elif may_end is None or may_end(at):
                return at, marks
            else:
                break
            index += 1
    return None
