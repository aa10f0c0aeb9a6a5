"""Mends the characters of pasted code: odd spaces, curly quotes, full-width punctuation, and tabs."""

from __future__ import annotations

from _model import is_valid, utf8_bytes

notes: dict[str, int] = {}
_verdicts: dict[str, bool] = {}

SPACES = {"\u3000": "  ", "\u200b": "", "\u200c": "", "\u200d": "", "\u2060": "", "\ufeff": ""}
for _space in "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f":
    SPACES[_space] = " "
_QUOTES = {'"': '"', "'": "'", "“": '"', "”": '"', "＂": '"', "‘": "'", "’": "'", "＇": "'"}
_PUNCTUATION = {"。": ".", "、": ",", "【": "[", "】": "]", "–": "-", "—": "-", "−": "-", "…": "..."}


def note(kind: str, index: int) -> None:
    """`index` counts the editor's lines from 0."""
    notes[kind] = min(notes.get(kind, index + 1), index + 1)


def is_python(text: str) -> bool:
    """Several rules ask about the same text, which is read only once."""
    if text not in _verdicts:
        _verdicts[text] = is_valid(text)
    return _verdicts[text]


def is_ascii(lines: list[str]) -> bool:
    text = "".join(lines)
    return len(utf8_bytes(text)) == len(text)


def margin_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def first_word(line: str) -> str:
    word = ""
    for character in line.lstrip():
        if not (character.isalnum() or character == "_" if character < "\x80" else "\u3400" <= character <= "\u9fff"):
            break
        word += character
    return word


def outside_strings(lines: list[str]) -> list[int]:
    """The indexes of the lines that do not start inside triple quotes. It is meant for text that is not code yet."""
    found, quote = [], ""
    for index, line in enumerate(lines):
        if not quote:
            found.append(index)
        for triple in ('"""', "'''"):
            if quote in ("", triple) and line.count(triple) % 2:
                quote = "" if quote else triple
    return found


def _plain(character: str) -> str:
    if "！" <= character <= "～":
        narrow = chr(ord(character) - 0xFEE0)
        return character if narrow.isalnum() else narrow
    return _PUNCTUATION.get(character, character)


class Scanner:
    """Reads code line by line, making it plain ASCII punctuation outside its strings and comments."""

    def __init__(self) -> None:
        self.quote = ""
        self.is_curly = False
        self.depth = 0
        self.is_continued = False
        self.mended: set[str] = set()

    def is_open(self) -> bool:
        return bool(self.quote) or self.depth > 0 or self.is_continued

    def _quote_at(self, characters: list[str], at: int) -> str:
        quote = _QUOTES[characters[at]]
        return quote * 3 if [_QUOTES.get(other) for other in characters[at : at + 3]] == [quote] * 3 else quote

    def _read_string(self, characters: list[str], at: int) -> tuple[int, str]:
        """How many characters to take, and what they stand for."""
        character = characters[at]
        if character == "\\":
            return 2, "".join(characters[at : at + 2])
        if _QUOTES.get(character) != self.quote[0]:
            return 1, character
        # A curly quote is ordinary text in a string that a straight one will close.
        may_close = character < "\x80" or self.is_curly or (len(self.quote) == 1 and self.quote not in characters[at:])
        is_apostrophe = character == "’" and "".join(characters[at + 1 : at + 2]).isalpha()
        if not may_close or is_apostrophe or len(self._quote_at(characters, at)) < len(self.quote):
            return 1, character
        quote, self.quote = self.quote, ""
        return len(quote), quote

    def _read_code(self, characters: list[str], at: int) -> tuple[int, str]:
        character = characters[at]
        if character in _QUOTES:
            self.quote, self.is_curly = self._quote_at(characters, at), character >= "\x80"
            return len(self.quote), self.quote
        plain = character if character < "\x80" else SPACES.get(character, _plain(character))
        self.depth += (plain in ("(", "[", "{")) - (plain in (")", "]", "}"))
        return 1, plain

    def read(self, line: str) -> tuple[str, str]:
        """The mended line, and its mask: the same with strings as quote marks, and without the comment."""
        characters = list(line)
        code, mask, at = [], [], 0
        while at < len(characters):
            was_in_string = bool(self.quote)
            size, text = (self._read_string if was_in_string else self._read_code)(characters, at)
            if text[:1] != characters[at]:
                self.mended.add("odd-spaces" if characters[at] in SPACES else "punctuation")
            if text == "#" and not was_in_string:
                code += ["#", *characters[at + 1 :]]
                break
            code.append(text)
            mask.append('"' * len(text) if was_in_string or self.quote else text)
            at += size
        self.is_continued = line.endswith("\\")
        if len(self.quote) == 1 and not self.is_continued:
            self.quote = ""
        mended, masked = "".join(code), "".join(mask)
        return mended, masked + " " * (len(mended) - len(masked))


def _shape(lines: list[str]) -> tuple[int, list[int]]:
    """How many sizes of indentation step there are, and how deeply each line is nested."""
    widths, steps, levels = [0], set(), []
    for line in lines:
        if line.strip() and not line.lstrip().startswith("#"):
            width = len(margin_of(line))
            widths = [*[outer for outer in widths if outer < width], width]
            steps.add(width - widths[-2] if width else 0)
            levels.append(len(widths))
    return len(steps), levels


def mend_tabs(lines: list[str], first: int) -> list[str]:
    """A tab among spaces stood for 4 or 8 of them, or 2. The most even reading wins; in a real tie it stays."""
    tabbed = [index for index in outside_strings(lines) if "\t" in margin_of(lines[index])]
    if not tabbed or is_python("\n".join(lines)):
        return lines
    readings: list[list[str]] = []
    for width in (4, 8, 2):
        reading = lines[:]
        for index in tabbed:
            reading[index] = margin_of(lines[index]).expandtabs(width) + lines[index].lstrip(" \t")
        if (width != 2 or not readings) and is_valid("\n".join(reading), True):
            readings.append(reading)
    if not readings:
        return lines
    (steps, levels), (other_steps, other_levels) = _shape(readings[0]), _shape(readings[-1])
    if steps == other_steps and levels != other_levels:
        return lines
    note("tabs", first + tabbed[0])
    return readings[0 if steps <= other_steps else -1]


def mend_characters(lines: list[str], first: int) -> list[str]:
    if is_ascii(lines):
        return lines
    scanner = Scanner()
    mended = []
    for index, line in enumerate(lines, first):
        mended.append(scanner.read(line)[0])
        while scanner.mended:
            note(scanner.mended.pop(), index)
    return mended
