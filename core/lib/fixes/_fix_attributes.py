"""Fixes for an attribute that is missing, shared or hidden, and for a method that is called wrongly."""

from __future__ import annotations

from _fix_edit import Edit
from _fix_statements import is_docstring, remove_members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from _fix import Finding
    from _fix_program import Node, Program


def _method(program: Program, class_name: str, name: str) -> Node | None:
    members = [cls.member(name) for cls in program.classes_named(class_name)]
    return next((member for member in members if member and member.kind == "function"), None)


def _start_method_with(edit: Edit, method: Node, statement: str) -> bool:
    """False if the method's body shares a line with its header."""
    body = [each for each in method.items if not is_docstring(each)]
    if not body or not edit.program.starts_its_line(body[0]):
        return False
    edit.insert_above(edit.program.top_line(body[0]), [edit.program.margin(body[0]) + statement])
    return True


def call_the_parent(program: Program, finding: Finding) -> Iterator[Edit]:
    """The parent is given those of its parameters that the child has under the same names."""
    hook = finding["hook"]
    child = _method(program, finding.get("blocker", ""), hook)
    parent = _method(program, finding.get("owner", ""), hook)
    if finding["why"] != "replaced" or not child or not parent:
        return
    at_hand = [parameter.name for parameter in child.arguments]
    arguments: list[str] = []
    for place, parameter in enumerate(parent.arguments[1:]):
        if parameter.name in at_hand and not parameter.text.startswith("*"):
            is_next_in_line = place == len(arguments) and not any("=" in argument for argument in arguments)
            arguments.append(parameter.name if is_next_in_line else f"{parameter.name}={parameter.name}")
    edit = Edit(program)
    if _start_method_with(edit, child, f"super().{hook}({', '.join(arguments)})"):
        yield edit


def give_each_its_own(program: Program, finding: Finding) -> Iterator[Edit]:
    name = finding["attribute"]
    for cls in program.classes_named(finding["owner"]):
        assignment, init = cls.member(name), cls.member("__init__")
        if not assignment or not assignment.value or "\n" in assignment.text or not program.starts_its_line(assignment):
            continue
        edit = Edit(program)
        if init and init.arguments:
            remove_members(edit, cls, [assignment])
            if _start_method_with(edit, init, f"{init.arguments[0].name}.{name} = {assignment.value.text}"):
                yield edit
        elif not cls.arguments:  # a new __init__ would hide that of a base
            margin = program.margin(assignment) + program.indentation_step()
            edit.replace(assignment, f"def __init__(self):\n{margin}self.{name} = {assignment.value.text}")
            yield edit


def assign_on_the_class(program: Program, finding: Finding) -> Iterator[Edit]:
    edit = Edit(program)
    for node in program.on_line("attribute", finding["line"]):
        if node.name == finding["attribute"] and node.value and node.value.kind == "name":
            edit.replace(node.value, finding["owner"])
    yield edit


def add_self(program: Program, finding: Finding) -> Iterator[Edit]:
    method = _method(program, finding["owner"], finding["attribute"])
    if not method or any(parameter.name == "self" for parameter in method.arguments):
        return
    edit = Edit(program)
    if method.arguments:
        edit.surround(method.arguments[0], "self, ", "")
    else:
        inside = (method.line, method.start[1] + method.text.index("(") + 1)
        edit.replace_between(inside, inside, "self")
    yield edit


def add_slot(program: Program, finding: Finding) -> Iterator[Edit]:
    if finding["obstacle"] != "no-slot":
        return
    for cls in program.classes_named(finding["type"]):
        slots = cls.member("__slots__")
        if slots and slots.value and slots.value.kind in ("tuple", "list") and slots.value.items:
            last = slots.value.items[-1]
            edit = Edit(program)
            edit.surround(last, "", f", {last.text[-1]}{finding['attribute']}{last.text[-1]}")
            yield edit


def ask_with_isinstance(program: Program, finding: Finding) -> Iterator[Edit]:
    """For `type(x) == C`, `type(x) == "C"` and `x is C`."""
    for comparison in program.on_line("comparison", finding["line"]):
        left, right = comparison.value, comparison.items[0].value
        if not left or not right or len(comparison.items) > 1:
            continue
        between = comparison.text[len(left.text) + comparison.text.index(left.text) :].split()
        is_negated = between[0].startswith("!=") or between[:2] == ["is", "not"]
        if not (between[0].startswith(("==", "!=")) or between[0] == "is"):
            continue
        subject = left.arguments[0].text if left.is_call_of("type") and len(left.arguments) == 1 else left.text
        cls = right.text.strip("'\"")
        check = f"{'not ' if is_negated else ''}isinstance({subject}, {cls})"
        edit = Edit(program)
        edit.replace_between(left.start, right.end, check)
        yield edit
