"""Changes that several fixes make: to imports, to the header of a class and to its body."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _fix_edit import Edit
    from _fix_program import Node, Program


def _statements_before(program: Program, user: Node) -> list[Node]:
    """The outermost statements that come before a node, in its own file."""
    start = user.outermost_statement().line
    file_start = max([0, *(line for line in range(1, start) if program.names_file(line))])
    return [node for node in program.nodes if not node.parent and file_start < node.line < start]


def _bound_name(alias: Node) -> str:
    return alias.arguments[0].name if alias.arguments else alias.name


def imported(edit: Edit, module: str, name: str, user: Node) -> str:
    """How the node `user` can spell `module.name`. It follows the imports that are there, or else adds one."""
    before = _statements_before(edit.program, user)
    imports = [statement for statement in before if statement.kind in ("import", "import-from")]
    from_module = [statement for statement in imports if statement.kind == "import-from" and statement.name == module]
    for statement in from_module:
        if not statement.items:
            return name  # import *
        for alias in statement.items:
            if alias.name == name:
                return _bound_name(alias)
    for statement in imports:
        for alias in statement.items:
            if statement.kind == "import" and alias.name == module:
                return f"{_bound_name(alias)}.{name}"

    spelling = edit.program.unused_name(name)
    clause = name if spelling == name else f"{name} as {spelling}"
    if from_module:
        edit.surround(from_module[-1].items[-1], "", f", {clause}")
    elif imports:
        edit.insert_below(imports[-1].last_line, [f"from {module} import {clause}"])
    else:
        statements = [statement for statement in before if not is_docstring(statement)]
        first = statements[0] if statements else user.outermost_statement()
        edit.insert_above(edit.program.top_line(first), [f"from {module} import {clause}", ""])
    return spelling


def is_docstring(statement: Node) -> bool:
    return statement.kind == "expression" and statement.text.endswith(("'", '"'))


def bases_of(cls: Node) -> list[Node]:
    return [argument for argument in cls.arguments if argument.kind not in ("keyword", "double-starred")]


def written_metaclass(cls: Node) -> Node | None:
    return next((each.value for each in cls.arguments if each.kind == "keyword" and each.name == "metaclass"), None)


def add_to_header(edit: Edit, cls: Node, argument: str) -> None:
    """Adds a base or a keyword after the bases that a class has."""
    bases = bases_of(cls)
    if bases:
        edit.surround(bases[-1], "", f", {argument}")
    elif cls.arguments:
        edit.surround(cls.arguments[0], f"{argument}, ", "")
    elif cls.text.endswith(")"):
        edit.replace_between((cls.end[0], cls.end[1] - 1), cls.end, f"{argument})")
    else:
        edit.surround(cls, "", f"({argument})")


def set_metaclass(edit: Edit, cls: Node, metaclass: str) -> None:
    written = written_metaclass(cls)
    if written:
        edit.replace(written, metaclass)
    else:
        add_to_header(edit, cls, f"metaclass={metaclass}")


def metaclass_spelling(edit: Edit, cls: Node, metaclass: str) -> str | None:
    """How code beside `cls` can name a metaclass. None if it has no name there."""
    if metaclass == "type" or edit.program.classes_named(metaclass):
        return metaclass
    written = written_metaclass(cls)
    if written and written.name == metaclass:
        return written.text
    if metaclass == "ABCMeta":
        return imported(edit, "abc", "ABCMeta", cls)
    return None


def insert_class_above(edit: Edit, cls: Node, lines: list[str]) -> None:
    """The new class is set off by as many blank lines as `cls` is, and by one at least."""
    program = edit.program
    top = program.top_line(cls)
    is_spacious = top > 2 and not program.text_of_line(top - 1).strip() and not program.text_of_line(top - 2).strip()
    edit.insert_above(top, [*lines, "", ""] if is_spacious else [*lines, ""])


def remove_members(edit: Edit, cls: Node, members: list[Node]) -> None:
    """Takes statements out of a class with the blank lines that set them off, and leaves `pass` if nothing remains."""
    program = edit.program
    remaining = [statement for statement in cls.items if statement not in members]
    for member in members:
        if not program.starts_its_line(member):
            edit.replace(member, "pass")
            return
        first, last = program.top_line(member), member.last_line
        if remaining and remaining[0].line > member.line:
            while not program.text_of_line(last + 1).strip():
                last += 1
        else:
            while not program.text_of_line(first - 1).strip():
                first -= 1
        edit.remove_lines(first, last)
    if not remaining:
        edit.insert_above(members[0].line, [program.margin(members[0]) + "pass"])
