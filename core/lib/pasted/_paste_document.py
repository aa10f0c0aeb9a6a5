"""Finds the blocks of code in an answer, an article or a mail: between fences, or among sentences and outputs."""

from __future__ import annotations

from _paste_prompts import after_prompt
from _paste_prose import is_prose, is_prose_that_parses
from _paste_text import first_word, is_python, margin_of, note, outside_strings
from _paste_wrapping import LANGUAGES, STATEMENTS, TRACEBACK, dedented, looks_like_code

TYPE_CHECKING = False
if TYPE_CHECKING:
    Block = tuple[int, int]  # its first line, and the line after its last

_ANNOUNCES_OUTPUT = ("output", "print", "result", "error", "give", "$ ", "see:", "shows", "输出", "结果", "报错")
_GETTING = ("get", "gets", "getting")
_LOWER_CASE_REPRS = ("dict_", "deque", "defaultdict", "frozenset", "range", "mappingproxy", "namespace")


def _announces_output(prose: str) -> bool:
    """`I get:` does, but `To get an instance:` does not."""
    words = [word.strip(".,:") for word in prose.lower().split()]
    is_received = any(word in _GETTING and before != "to" for before, word in zip(["", *words], words))
    return is_received or any(word in prose.lower() for word in _ANNOUNCES_OUTPUT)


def _may_be_printed(line: str) -> bool:
    """Many a repr is spelled like a call, as Point(x=1) is."""
    word = first_word(line)
    is_repr = line[len(word) :].startswith("(") and (word[:1].isupper() or word.startswith(_LOWER_CASE_REPRS))
    return (is_repr and ")." not in line) or not (is_python(line) or line.endswith(("(", ",", "[", "{")))


def _holds_program(tag: str, block: list[str], prose: str) -> bool:
    """`tag` is the language that a fence names, and `prose` is the line that introduces the block."""
    if any(line.lstrip().startswith((">>>", "In [")) for line in block):
        return True
    code = [line.lstrip("0123456789.> \t") for line in block if line.strip()]
    if not code or code[0].startswith((TRACEBACK, "$ ")) or (tag and not tag.startswith(LANGUAGES)):
        return False
    if any(first_word(line) in STATEMENTS and looks_like_code(line) for line in code):
        return True
    is_announced = _announces_output(prose)
    if tag and not is_announced:
        return is_python("\n".join(dedented(block))) or any(map(looks_like_code, code))
    return any(looks_like_code(line) and not (is_announced and _may_be_printed(line)) for line in code)


def _is_error_line(line: str) -> bool:
    name, colon, _ = line.strip().partition(": ")
    return bool(colon) and " " not in name and name.endswith(("Error", "Exception", "Warning"))


def _end_of_output(lines: list[str], start: int) -> int:
    """Where the traceback, error or notebook's value that starts on this line ends. It is `start` if none does."""
    line = lines[start]
    is_notebook_traceback = line.startswith("-" * 20) and TRACEBACK in "".join(lines[start + 1 : start + 2])
    if line.lstrip().startswith((TRACEBACK, 'File "')) or is_notebook_traceback:
        end = start + 1 + is_notebook_traceback
        while end < len(lines) and not _ends_traceback(lines[end], margin_of(line), is_notebook_traceback):
            end += 1
        return end + 1
    is_unindented = not margin_of(line) or not lines[start - 1].strip()
    return start + (line.startswith(("Out[", "Out [")) or (is_unindented and _is_error_line(line)))


def _ends_traceback(line: str, margin: str, is_in_notebook: bool) -> bool:
    if is_in_notebook or _is_error_line(line):
        return _is_error_line(line)
    return bool(line.strip()) and len(margin_of(line)) <= len(margin) and not line.lstrip().startswith('File "')


def _kinds_of_lines(lines: list[str]) -> dict[int, str]:
    """The lines that are "prose" or "output". A session keeps its own outputs, which its reader knows."""
    kinds: dict[int, str] = {}
    is_in_session = is_in_code = False
    for index in outside_strings(lines):
        line, next_line = lines[index], "".join(lines[index + 1 : index + 2])
        if index in kinds or not line.strip():
            continue
        if after_prompt(line) is not None:
            is_in_session = True
        elif is_in_session:
            introduces_block = line.rstrip().endswith((":", "：")) and not next_line.strip()
            stands_apart = not lines[index - 1].strip() or introduces_block
            if stands_apart and not margin_of(line) and not _is_error_line(line) and is_prose(line, next_line):
                kinds[index] = "prose"
                is_in_session = is_in_code = False
        elif (end := min(_end_of_output(lines, index), len(lines))) > index:
            kinds.update(dict.fromkeys(range(index, end), "output"))
        else:
            is_inside_block = is_in_code and bool(margin_of(line)) and not line.lstrip().startswith("[")
            is_in_code = is_inside_block or not is_prose(line, next_line)
            if not is_in_code:
                kinds[index] = "prose"
    return kinds


def _add_prose_that_parses(lines: list[str], kinds: dict[int, str]) -> None:
    """Where all of the code is indented, as Markdown has it, whatever stands further left is prose."""
    undecided = [index for index in outside_strings(lines) if index not in kinds and lines[index].strip()]
    statements = [lines[index].partition("#")[0].rstrip() for index in undecided]
    code = "\n".join(line for line in statements if line != first_word(line))
    code_margins = [len(margin_of(lines[index])) for index in undecided if looks_like_code(lines[index])]
    code_margin = min(code_margins, default=1)
    for index in undecided:
        if len(margin_of(lines[index])) < code_margin or is_prose_that_parses(lines[index], code):
            kinds[index] = "prose"


def _start_of_code(lines: list[str], first: int, block: Block, prose: str) -> int:
    """Passes over the paragraphs at the start of a block that only show what was printed."""
    start, end = block
    while start < end:
        if prose and lines[start].lstrip("([").startswith("<"):  # as in <class 'int'>, which can start no code
            note("output", first + start)
            start += 1
            continue
        stop = next((index for index in range(start, end) if not lines[index].strip()), end)
        paragraph = lines[start:stop]
        is_comment = all(line.lstrip().startswith("#") for line in paragraph)
        if paragraph and (is_comment or not prose or _holds_program("python", paragraph, prose)):
            return start
        if paragraph:
            note("output", first + start)
        start = stop + 1
    return end


def blocks_among_prose(lines: list[str], first: int, has_prose: bool = False) -> list[Block] | None:
    """None if the lines are all code, or none of them is. With `has_prose` the caller has seen prose elsewhere."""
    kinds = _kinds_of_lines(lines)
    if has_prose or "prose" in kinds.values():
        _add_prose_that_parses(lines, kinds)
    elif not kinds:
        return None
    if not has_prose and not any(looks_like_code(line) for index, line in enumerate(lines) if index not in kinds):
        return None
    blocks = []
    start, prose = 0, "output" * has_prose
    for end in [*sorted(kinds), len(lines)]:
        start = _start_of_code(lines, first, (start, end), prose)
        if start < end:
            blocks.append((start, end))
        if end in kinds:
            note(kinds[end], first + end)
            prose = lines[end] if kinds[end] == "prose" else "output"
        start = end + 1
    return blocks


def _blocks_outside_fences(lines: list[str], first: int, start: int, end: int) -> list[Block]:
    """Beside fenced code, other code has to prove itself: it must be a session, or be valid as it stands."""
    blocks = []
    for opening, closing in blocks_among_prose(lines[start:end], first + start, has_prose=True) or []:
        block = lines[start + opening : start + closing]
        is_session = any(after_prompt(line) is not None for line in block)
        if is_session or (any(map(looks_like_code, block)) and is_python("\n".join(dedented(block)))):
            blocks.append((start + opening, start + closing))
    return blocks


def fenced_blocks(lines: list[str], first: int) -> list[Block]:
    """Each block of Python in a text that has fences; none if it has no Python between them."""
    fences = [index for index in outside_strings(lines) if lines[index].lstrip().startswith(("```", "~~~"))]
    if len(fences) == 1 and not "".join(lines[fences[0] + 1 :]).strip():
        note("fences", first + fences[0])
        return [(0, fences[0])]
    if not fences:
        return []
    note("fences", first + fences[0])
    blocks: list[Block] = []
    prose_start = 0
    for opening, closing in zip(fences[::2], [*fences[1::2], len(lines)]):
        blocks += _blocks_outside_fences(lines, first, prose_start, opening)
        prose = "\n".join(lines[prose_start:opening]).strip().rpartition("\n")[2]
        tag = lines[opening].strip("`~ \t{.}").lower()
        is_introduced_as_python = bool(tag and prose)
        if not is_introduced_as_python and any("print" in "".join(lines[start:end]) for start, end in blocks[-2:]):
            prose += " output"
        if _holds_program(tag, lines[opening + 1 : closing], prose):
            blocks.append((opening + 1, closing))
        prose_start = closing + 1
    return blocks + _blocks_outside_fences(lines, first, prose_start, len(lines))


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
