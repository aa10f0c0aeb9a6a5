"""Translates the three things that make Python 2 examples fail: print, `except X, e` and `__metaclass__`."""

from __future__ import annotations

from _paste_text import Scanner, first_word, margin_of, note


def _statements(lines: list[str]) -> list[list[str]]:
    """Each logical line as [text, mask]. In the mask, what lies inside brackets is blanked out too."""
    scanner = Scanner()
    found: list[list[str]] = []
    for line in lines:
        depth, is_open = scanner.depth, scanner.is_open()
        mask = ""
        for character in scanner.read(line)[1]:
            depth -= character in ")]}"
            mask += "_" if depth > 0 else character
            depth += character in "([{"
        if is_open:
            found[-1] = [f"{found[-1][0]}\n{line}", f"{found[-1][1]} {mask}"]
        else:
            found.append([line, mask])
    return found


def _print_spans(mask: str) -> list[tuple[int, int]]:
    """Where the operands of each print statement start and end, the last first."""
    spans = []
    start = mask.rfind("print")
    while start >= 0:
        if first_word(mask[start:]) == "print" and mask[:start].rstrip()[-1:] in ("", ":", ";"):
            operands = mask[start + 5 :].partition(";")[0].rstrip()
            is_call = operands.strip().replace("_", "").replace(" ", "") == "()"
            if not is_call and not operands.lstrip().startswith(("=", ".", ",")) and "lambda" not in mask[:start]:
                spans.append((start + 5, start + 5 + len(operands)))
        start = mask.rfind("print", 0, start)
    return spans


def _print_call(operands: str, mask: str) -> str:
    ending = ""
    if operands.startswith(">>"):
        comma = mask.find(",") if "," in mask else len(mask)
        operands, ending = operands[comma + 1 :], "file=" + operands[2:comma]
    if operands.endswith(","):
        return f'({operands} end=" ", {ending})'
    return f"({operands}{', ' if operands and ending else ''}{ending})"


def has_print_statement(lines: list[str]) -> bool:
    """A bare `print`, or one with >>, is valid Python 3 and proves nothing."""
    if not any("print" in line for line in lines):
        return False
    operands = [mask[start:end].strip() for _, mask in _statements(lines) for start, end in _print_spans(mask)]
    return any(text and not text.startswith((">>", "(")) for text in operands)


def _with_metaclass(header: str, mask: str, metaclass: str) -> str:
    if "(" not in mask:
        colon = mask.index(":")
        return f"{header[:colon]}(metaclass={metaclass}){header[colon:]}"
    closing = mask.index(")")
    bases = header[:closing].rstrip(" ,")
    return f"{bases}{'' if bases.endswith('(') else ', '}metaclass={metaclass}{header[closing:]}"


def _move_metaclass(statements: list[list[str]], position: int) -> None:
    text, mask = statements[position]
    margin = margin_of(text)
    metaclass = text[mask.index("=") + 1 : len(mask.rstrip())].strip()
    for header in statements[position::-1]:
        if header[1].strip() and len(margin_of(header[0]).expandtabs()) < len(margin.expandtabs()):
            if first_word(header[1]) == "class" and ":" in header[1] and "\n" not in metaclass:
                header[0] = _with_metaclass(header[0], header[1], metaclass)
                statements[position][0] = margin + "pass"
            return


def translate(lines: list[str], first: int) -> list[str]:
    statements = _statements(lines)
    for position, statement in enumerate(statements):
        text, mask = statement
        for start, end in _print_spans(mask):
            start_of_operands = end - len(mask[start:end].lstrip())
            call = _print_call(text[start_of_operands:end], mask[start_of_operands:end])
            statement[0] = statement[0][:start] + call + statement[0][end:]
        clause = mask.partition(":")[0]
        if first_word(mask) == "except" and clause.count(",") == 1 and " as " not in clause:
            statement[0] = statement[0][: clause.index(",")] + " as " + statement[0][clause.index(",") + 1 :]
        if mask.replace(" ", "").lstrip("\t").startswith("__metaclass__="):
            _move_metaclass(statements, position)
    translated = "\n".join([text for text, _ in statements]).split("\n")
    for index, line in enumerate(lines):
        if translated[index] != line:
            note("python2", first + index)
    return translated
