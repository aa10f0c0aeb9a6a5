"""Takes off what pages and mail put around code: labels, quoting, fences, line numbers and indentation.

Each function gives as many lines as it got, so that line numbers stay those of the editor.
"""

from __future__ import annotations

from _model import is_python
from _paste_text import SPACES, first_word, margin_of, note, outside_strings

_LANGUAGES = ("python3", "python2", "python", "pycon", "ipython3", "ipython", "py3", "py")
_LABELS = ("copy code", "copy", *_LANGUAGES, "edit", "run", "复制代码", "复制", "运行", "编辑", "代码解读")
_DEFINITIONS = ("class", "def", "import", "from", "async")
_STATEMENTS = (*_DEFINITIONS, "for", "if", "while", "with", "try", "assert", "del", "raise", "print", "match", "type")
_ANNOUNCES_OUTPUT = ("output", "print", "result", "error", "give", "get", "输出", "结果", "报错")
TRACEBACK = "Traceback (most recent call last)"


def is_definition(line: str) -> bool:
    return line.startswith("@") or (first_word(line) in _DEFINITIONS and looks_like_code(line))


def looks_like_code(line: str) -> bool:
    """Tells a statement from prose and from printed values."""
    line = line.strip()
    word = first_word(line)
    if word in _STATEMENTS:
        header = line.partition("#")[0].rstrip()
        return word == "print" or header.endswith((":", "：", "(", ",")) or is_python(line)
    rest = line[len(word) :]
    while rest.startswith(".") and first_word(rest[1:]):
        rest = rest[1 + len(first_word(rest[1:])) :]
    is_name = word != "" and not word[0].isdigit()
    is_assignment = (
        rest.lstrip().startswith(("=", "+=", "-=", ",", ":", "["))
        and "=" in rest
        and is_python(line + " 0" * line.endswith("="))
    )
    opens_value = rest.lstrip().startswith("=") and not rest.lstrip().startswith("==")
    return line.startswith(("@", ">>>", "In [")) or (
        is_name and (rest.startswith(("(", "（")) or opens_value or is_assignment)
    )


def without_label(lines: list[str], first: int) -> list[str]:
    lines = lines[:]
    for index, line in enumerate(lines):
        rest = line.lower()
        for label in _LABELS:
            rest = rest.replace(label, "")
        if rest.strip():
            break
        if line.strip() and any(later.strip() for later in lines[index + 1 :]):
            note("label", first + index)
            lines[index] = ""
    return lines


def with_plain_margins(lines: list[str], first: int) -> list[str]:
    """Odd spaces before the code would hide its prompts and its indentation from the other rules."""
    lines = lines[:]
    for index in outside_strings(lines):
        line = lines[index]
        size = len(line) - len(line.lstrip("".join(SPACES) + " \t>.0123456789"))
        lines[index] = "".join([SPACES.get(character, character) for character in line[:size]]) + line[size:]
        if lines[index] != line:
            note("odd-spaces", first + index)
    return lines


def _common_margin(lines: list[str]) -> int:
    margins = [margin_of(lines[index]) for index in outside_strings(lines) if lines[index].strip()[:1] not in ("", "#")]
    size = 0
    while margins and size < len(margins[0]) and all(margin[size : size + 1] == margins[0][size] for margin in margins):
        size += 1
    return size


def dedented(lines: list[str]) -> list[str]:
    size = _common_margin(lines)
    return [line[min(size, len(margin_of(line))) :] for line in lines]


def without_indentation(lines: list[str], first: int) -> list[str]:
    if not _common_margin(lines):
        return lines
    note("indentation", first + [bool(line.strip()) for line in lines].index(True))
    return dedented(lines)


def without_quoting(lines: list[str], first: int) -> list[str]:
    quoted = [line.startswith(">") and not line.startswith(">>>") for line in lines]
    others = [line for line, is_quoted in zip(lines, quoted) if not is_quoted]
    if True not in quoted or any(looks_like_code(line) or line.startswith("```") for line in others):
        return lines
    note("quoting", first + quoted.index(True))
    return dedented([line[1:] if is_quoted else "" for line, is_quoted in zip(lines, quoted)])


def _without_gutter(lines: list[str], first: int) -> list[str]:
    """Some pages put all the line numbers before the code, as 123456789101112."""
    for index, line in enumerate(lines):
        gutter, count = "", 0
        while line.startswith(gutter + str(count + 1)):
            count += 1
            gutter += str(count)
        if count > 2:
            note("line-numbers", first + index)
            return [*lines[:index], line[len(gutter) :], *lines[index + 1 :]]
        if line.strip():
            break
    return lines


def without_line_numbers(lines: list[str], first: int) -> list[str]:
    plain, padded, previous = [], [], -1
    for line in lines:
        text = line.lstrip()
        rest = text.lstrip("0123456789")
        digits = text[: len(text) - len(rest)]
        if text and not (0 < len(digits) < 7 and int(digits) > previous):
            return _without_gutter(lines, first)
        previous = int(digits) if text else previous
        if rest.lstrip().startswith(("|", "│")) or (
            rest.startswith((".", ":", ")", "、")) and not rest.startswith("...")
        ):
            rest = rest.lstrip()[1:]
        plain.append(rest)
        padded.append(" " * len(digits) + rest)
    if len([line for line in lines if line.strip()]) < 2:
        return lines
    note("line-numbers", first + [bool(line.strip()) for line in lines].index(True))
    # The code starts either right after each number, or in one column however wide the numbers are.
    is_in_column = not is_python("\n".join(dedented(plain))) and is_python("\n".join(dedented(padded)))
    return dedented(padded if is_in_column else plain)


def _holds_program(tag: str, block: list[str], prose: str) -> bool:
    if any(line.lstrip().startswith((">>>", "In [")) for line in block):
        return True
    code = [line.lstrip("0123456789.> \t") for line in block if line.strip()]
    if not code or code[0].startswith((TRACEBACK, "$ ")) or (tag and not tag.startswith(_LANGUAGES)):
        return False
    if any(first_word(line) in _STATEMENTS and looks_like_code(line) for line in code):
        return True
    is_announced = any(word in prose.lower() for word in _ANNOUNCES_OUTPUT)
    if tag and not is_announced:
        return is_python("\n".join(dedented(block))) or any(map(looks_like_code, code))
    return any(looks_like_code(line) and (not is_announced or " = " in line or line.startswith("is")) for line in code)


def fenced_blocks(lines: list[str], first: int) -> list[tuple[int, int]]:
    """The start and end of each fenced block of Python; none if there are no fences."""
    fences = [index for index in outside_strings(lines) if lines[index].lstrip().startswith(("```", "~~~"))]
    if len(fences) == 1 and not "".join(lines[fences[0] + 1 :]).strip():
        note("fences", first + fences[0])
        return [(0, fences[0])]
    blocks, prose_start = [], 0
    for opening, closing in zip(fences[::2], [*fences[1::2], len(lines)]):
        prose = "\n".join(lines[prose_start:opening]).strip().rpartition("\n")[2]
        if _holds_program(lines[opening].strip("`~ \t{.}").lower(), lines[opening + 1 : closing], prose):
            note("fences", first + opening)
            blocks.append((opening + 1, closing))
        prose_start = closing + 1
    return blocks
