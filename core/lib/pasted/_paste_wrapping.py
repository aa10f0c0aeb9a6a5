"""Takes off what pages and mail put around code: labels, quoting, fences, line numbers and indentation.

Each function gives as many lines as it got, so that line numbers stay those of the editor.
"""

from __future__ import annotations

from _paste_text import SPACES, first_word, is_ascii, is_python, margin_of, note, outside_strings

_LANGUAGES = ("python3", "python2", "python", "pycon", "ipython3", "ipython", "py3", "py")
_LABELS = (
    "copy code",
    "copy",
    *_LANGUAGES,
    "edit",
    "run",
    "input:",
    "code:",
    "example:",
    "复制代码",
    "复制",
    "运行",
    "编辑",
    "代码解读",
)
_DEFINITIONS = ("class", "def", "import", "from", "async")
_STATEMENTS = (*_DEFINITIONS, "for", "if", "while", "with", "try", "assert", "del", "raise", "print", "match", "type")
_ANNOUNCES_OUTPUT = ("output", "print", "result", "error", "give", "get", "输出", "结果", "报错")
_LOWER_CASE_REPRS = ("dict_", "deque", "defaultdict", "frozenset", "range", "mappingproxy", "namespace")
_ENTITIES = {"&gt;": ">", "&lt;": "<", "&quot;": '"', "&#39;": "'", "&#x27;": "'", "&nbsp;": " ", "&amp;": "&"}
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


def _after_label(line: str) -> str:
    """A copy button's words may be glued to the first line of code; any other label has a line to itself."""
    rest = line
    while label := next((label for label in _LABELS if rest.lstrip().lower().startswith(label)), ""):
        rest = rest.lstrip()[len(label) :]
    is_glued = line[: len(line) - len(rest)].lower().endswith(
        ("copy code", "copyedit", "复制代码")
    ) and looks_like_code(rest)
    return rest if is_glued or not rest.strip() else line


def without_label(lines: list[str], first: int) -> list[str]:
    filled = [index for index, line in enumerate(lines) if line.strip()]
    kept = lines[:]
    for index in filled[:-1]:
        kept[index] = _after_label(lines[index])
        if kept[index] != lines[index]:
            note("label", first + index)
            if lines[filled[-1]] == lines[index]:  # Some pages repeat the button below the code.
                kept[filled[-1]] = ""
        if kept[index].strip():
            break
    return kept


def _is_prose(line: str) -> bool:
    words = line.split()
    is_english = (
        len(words) > 1 and words[0].rstrip(",:").replace("'", "").istitle() and words[1].rstrip(",.:?").isalpha()
    )
    is_chinese = "\u4e00" <= line[0] <= "\u9fff" and line.rstrip().endswith(("。", "：", "？"))
    is_sentence = (is_english and words[0].lower() not in _STATEMENTS) or is_chinese
    return line.startswith("$ ") or (
        is_sentence and line[0] not in " \t" and not looks_like_code(line) and not is_python(line)
    )


def _indented_code(lines: list[str]) -> list[str]:
    """Where only the code is indented, all else is prose, and may announce that output comes next."""
    kept, is_output = [], False
    for line in lines:
        is_prose = line[:1] not in " \t"
        if is_prose:
            is_output = any(word in line.lower() for word in _ANNOUNCES_OUTPUT)
        elif looks_like_code(line) and not _may_be_printed(line.strip()) or first_word(line) in _STATEMENTS:
            is_output = False
        kept.append("" if is_prose or is_output else line)
    return kept


def without_prose(lines: list[str], first: int) -> list[str]:
    """Sentences that stand apart from the code, as they do around Markdown's indented blocks."""
    kept = lines[:]
    for index in outside_strings(lines):
        stands_apart = index == 0 or not kept[index - 1].strip()
        if stands_apart and lines[index].strip() and _is_prose(lines[index]):
            kept[index] = ""
    if kept == lines or not any(map(looks_like_code, kept)):
        return lines
    if not any(looks_like_code(line) for line in kept if line[:1] not in " \t"):
        kept = _indented_code(lines)
    note("fences", first + [old == new for old, new in zip(lines, kept)].index(False))
    return dedented(kept)


def without_entities(lines: list[str], first: int) -> list[str]:
    """HTML's escapes are undone everywhere, once one is seen that cannot be in a string or a comment."""
    for index in outside_strings(lines):
        before, found, after = lines[index].partition("&")
        if found and (found + after).startswith(tuple(_ENTITIES)) and not any(mark in before for mark in "\"'#"):
            note("html", first + index)
            text = "\n".join(lines)
            for entity, character in _ENTITIES.items():
                text = text.replace(entity, character)
            return text.split("\n")
    return lines


def without_backquotes(lines: list[str], first: int) -> list[str]:
    """A single line of code, quoted as Markdown quotes it within a sentence."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    line = lines[filled[0]].strip() if len(filled) == 1 else ""
    if line[:1] != "`" or line[-1] != "`" or not is_python(line.strip("` ")):
        return lines
    note("fences", first + filled[0])
    return [line.strip("` \t") for line in lines]


def with_plain_margins(lines: list[str], first: int) -> list[str]:
    """Odd spaces before the code would hide its prompts and its indentation from the other rules."""
    if is_ascii(lines):
        return lines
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


def _may_be_printed(line: str) -> bool:
    """Many a repr is spelled like a call, as Point(x=1) is."""
    word = first_word(line)
    is_repr = line[len(word) :].startswith("(") and (word[:1].isupper() or word.startswith(_LOWER_CASE_REPRS))
    return is_repr or not (is_python(line) or line.endswith(("(", ",", "[", "{")))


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
    return any(looks_like_code(line) and not (is_announced and _may_be_printed(line)) for line in code)


def fenced_blocks(lines: list[str], first: int) -> list[tuple[int, int]]:
    """The start and end of each fenced block of Python; none if there are no fences."""
    fences = [index for index in outside_strings(lines) if lines[index].lstrip().startswith(("```", "~~~"))]
    if len(fences) == 1 and not "".join(lines[fences[0] + 1 :]).strip():
        note("fences", first + fences[0])
        return [(0, fences[0])]
    blocks: list[tuple[int, int]] = []
    prose_start = 0
    for opening, closing in zip(fences[::2], [*fences[1::2], len(lines)]):
        prose = "\n".join(lines[prose_start:opening]).strip().rpartition("\n")[2]
        if any("print" in "".join(lines[start:end]) for start, end in blocks[-2:]):
            prose += " output"
        if _holds_program(lines[opening].strip("`~ \t{.}").lower(), lines[opening + 1 : closing], prose):
            note("fences", first + opening)
            blocks.append((opening + 1, closing))
        prose_start = closing + 1
    return blocks


def imported_file_name(lines: list[str], start: int) -> str | None:
    """The name above the fenced block at `start`, or in its first comment, if the text imports that file."""
    above = next((line for line in lines[: max(start - 1, 0)][::-1] if line.strip()), "")
    for heading in (lines[start] if lines[start].startswith("#") else "", above):
        names = [word for part in heading.split() if (word := part.strip("#*`:：,.()'\"")).endswith(".py")]
        if len(names) == 1 and not heading.startswith(("# file:", "$")):
            module = names[0][:-3].replace("/__init__", "").rpartition("/")[2]
            imports = [line for line in lines if first_word(line.lstrip("> ")) in ("import", "from")]
            words = " ".join(imports).replace(".", " ").replace(",", " ").split()
            return names[0] if module in words else None
    return None
