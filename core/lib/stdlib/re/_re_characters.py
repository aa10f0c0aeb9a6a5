"""The tests that a regular expression makes of one character."""

from __future__ import annotations

from _model import refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Test = Callable[[str], bool]

IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 8, 16, 32, 64, 256

_CATEGORIES: dict[str, Test] = {
    "d": str.isdecimal,
    "s": str.isspace,
    "w": lambda character: character == "_" or character.isalnum(),
}


def category(letter: str, flags: int) -> Test:
    """For \\d, \\s and \\w, and for their opposites in capitals."""
    in_unicode, wanted = _CATEGORIES[letter.lower()], letter.islower()
    if not flags & ASCII:
        return lambda character: in_unicode(character) == wanted
    return lambda character: (
        (character < "\x80" and not "\x1c" <= character <= "\x1f" and in_unicode(character)) == wanted
    )


def other_case(character: str) -> str:
    other = character.swapcase()
    if character >= "\x80" and other != character:
        refuse("ignoring the case of a letter outside ASCII in a regular expression")
    return other


def one_of(ranges: list[tuple[str, str]], categories: list[Test], is_negated: bool, flags: int) -> Test:
    def is_listed(character: str) -> bool:
        for low, high in ranges:
            if low <= character <= high:
                return True
        return False

    if flags & IGNORECASE:
        for low, high in ranges:
            other_case(low)
            other_case(high)
    # A text has few different characters, and nothing is freed during a run, so each answer is kept.
    answers: dict[str, bool] = {}

    def test(character: str) -> bool:
        if character not in answers:
            is_inside = is_listed(character) or any(each(character) for each in categories)
            if not is_inside and ranges and flags & IGNORECASE:
                is_inside = is_listed(other_case(character))
            answers[character] = is_inside != is_negated
        return answers[character]

    return test


def literal(wanted: str, flags: int) -> Test:
    return one_of([(wanted, wanted)], [], False, flags) if flags & IGNORECASE else wanted.__eq__


def dot(flags: int) -> Test:
    return lambda character: character != "\n" or bool(flags & DOTALL)
