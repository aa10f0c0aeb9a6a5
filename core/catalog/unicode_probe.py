"""Prints, as JSON, the class (see core/object/unicode.h) that this CPython gives each character of the table."""

import json
import unicodedata

BLOCKS = [
    (0x0000, 0x017F),  # Latin
    (0x0391, 0x03C9),  # Greek
    (0x0400, 0x045F),  # Cyrillic
    (0x1680, 0x1680),  # the one space outside the other blocks
    (0x2000, 0x206F),  # punctuation
    (0x20A0, 0x20BF),  # currencies
    (0x2103, 0x2103),  # degree Celsius
    (0x2122, 0x2122),  # trade mark
    (0x2160, 0x217F),  # Roman numerals
    (0x2190, 0x23FF),  # arrows and mathematics
    (0x2460, 0x2B55),  # circled numbers, boxes and dingbats
    (0x3000, 0x30FF),  # Chinese punctuation and kana
    (0x3400, 0x9FFF),  # Chinese
    (0xAC00, 0xD7A3),  # Korean
    (0xFE00, 0xFE0F),  # variation selectors
    (0xFEFF, 0xFF65),  # full-width forms
    (0xFFE0, 0xFFE6),  # full-width currencies
    (0xFFFD, 0xFFFD),  # the replacement character
    (0x1F1E6, 0x1F1FF),  # flags
    (0x1F300, 0x1F6FF),  # emoji
    (0x1F7E0, 0x1F7F0),
    (0x1F90C, 0x1F9FF),
    (0x1FA70, 0x1FAFF),
]
TESTS = ["printable", "space", "alpha", "upper", "lower", "decimal", "digit", "numeric", "identifier"]
CLASSES = {
    "": "CONTROL",
    "space": "SPACE",
    "printable space": "SPACE",
    "printable": "SYMBOL",
    "printable continues": "MARK",
    "printable alpha identifier continues": "LETTER",
    "printable alpha upper identifier continues": "UPPER",
    "printable alpha lower identifier continues": "LOWER",
    "printable decimal digit numeric continues": "DECIMAL",
    "printable digit numeric": "DIGIT",
    "printable numeric": "NUMERIC",
}
# The core treats these apart: the underscore, the two joiners, and the Chinese characters that are numerals.
EXCEPTIONS = {"_": "MARK", "\u200c": "CONTROL", "\u200d": "CONTROL"}


def class_of(character: str) -> str:
    if unicodedata.category(character) == "Cn":
        return "UNASSIGNED"
    traits = [test for test in TESTS if getattr(character, "is" + test)()]
    if "alpha" in traits and "numeric" in traits:
        traits.remove("numeric")
    if ("a" + character).isidentifier():
        traits.append("continues")
    fallback = "VISIBLE" if character.isprintable() else "UNKNOWN"
    return EXCEPTIONS.get(character, CLASSES.get(" ".join(traits), fallback))


print(json.dumps({code: class_of(chr(code)) for first, last in BLOCKS for code in range(first, last + 1)}))
