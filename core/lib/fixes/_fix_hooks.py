"""Fixes for a hook that is never called, or that is called where it was not meant to be."""

from __future__ import annotations

from _fix_edit import Edit
from _fix_statements import (
    add_to_header,
    bases_of,
    imported,
    insert_class_above,
    is_docstring,
    metaclass_spelling,
    remove_members,
    set_metaclass,
    written_metaclass,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from _fix import Finding
    from _fix_program import Node, Program

_CHECK_HOOKS = {"__instancecheck__": "isinstance", "__subclasscheck__": "issubclass"}


def _hook_and_class(program: Program, finding: Finding) -> tuple[Node, Node] | None:
    hook = program.definition_at("function", finding.get("causeLine", 0))
    if hook and hook.parent and hook.parent.kind == "class" and hook.arguments:
        return hook, hook.parent
    return None


def _as_method_of_metaclass(program: Program, hook: Node) -> list[str]:
    """A metaclass's method gets the class anyway, so @classmethod goes, and a static method gains that parameter."""
    binders = [each for each in hook.decorators if each.name in ("classmethod", "staticmethod")]
    lines = []
    for line in range(program.top_line(hook), hook.last_line + 1):
        text = program.text_of_line(line)
        if line == hook.arguments[0].line and len(hook.arguments) == 1:
            column = hook.arguments[0].start[1] - 1
            text = f"{text[:column]}{program.unused_name('cls')}, {text[column:]}"
        if not any(binder.line == line for binder in binders):
            lines.append(text)
    return lines


def _check_hooks(cls: Node) -> list[Node]:
    return [each for each in cls.items if each.kind == "function" and each.name in _CHECK_HOOKS and each.arguments]


def _copy_hooks(edit: Edit, cls: Node, parent_metaclass: str) -> Edit:
    program = edit.program
    name = program.unused_name(cls.name + "Meta")
    lines = [f"{program.margin(cls)}class {name}({parent_metaclass}):"]
    for hook in _check_hooks(cls):
        lines += [*_as_method_of_metaclass(program, hook), ""]
    insert_class_above(edit, cls, lines[:-1])
    set_metaclass(edit, cls, name)
    return edit


def _metaclasses_with_hooks(program: Program, finding: Finding, hook: Node, cls: Node) -> Iterator[Edit]:
    edit = Edit(program, calls=hook.name)
    spelling = metaclass_spelling(edit, cls, finding["metaclass"])
    if spelling:
        yield _copy_hooks(edit, cls, spelling)
    for base in bases_of(cls):
        yield _copy_hooks(Edit(program, calls=hook.name), cls, f"type({base.text})")


def move_hook_to_metaclass(program: Program, finding: Finding) -> Iterator[Edit]:
    found = _hook_and_class(program, finding)
    if not found:
        return
    hook, cls = found
    for edit in _metaclasses_with_hooks(program, finding, hook, cls):
        remove_members(edit, cls, _check_hooks(cls))
        yield edit
    # In the class, the hook serves checks against its instances. A program that makes those needs it in both places.
    yield from _metaclasses_with_hooks(program, finding, hook, cls)


def use_metaclass_keyword(program: Program, finding: Finding) -> Iterator[Edit]:
    cls = program.definition_at("class", finding.get("causeLine", 0))
    assignment = cls.member("__metaclass__") if cls else None
    if cls and assignment and assignment.kind == "assignment" and assignment.value:
        edit = Edit(program)
        set_metaclass(edit, cls, assignment.value.text)
        remove_members(edit, cls, [assignment])
        yield edit


def _edit_with_bound_hook(program: Program, hook: Node) -> Edit:
    """ABCMeta calls `cls.__subclasshook__(subclass)`, which needs a class method."""
    edit = Edit(program, calls=hook.name)
    if not hook.decorators:
        edit.insert_above(hook.line, [program.margin(hook) + "@classmethod"])
    return edit


def make_abc(program: Program, finding: Finding) -> Iterator[Edit]:
    found = _hook_and_class(program, finding)
    if not found:
        return
    hook, cls = found
    edit = _edit_with_bound_hook(program, hook)
    if finding["metaclass"] == "type":
        abc = imported(edit, "abc", "ABC", cls)
        needless = [base for base in bases_of(cls) if base.text == "object"]
        if needless:
            edit.replace(needless[0], abc)
        else:
            add_to_header(edit, cls, abc)
    else:
        written = written_metaclass(cls)
        name = program.unused_name(cls.name + "Meta")
        parents = f"{imported(edit, 'abc', 'ABCMeta', cls)}, {written.text if written else finding['metaclass']}"
        margin = program.margin(cls)
        insert_class_above(
            edit, cls, [f"{margin}class {name}({parents}):", f"{margin}{program.indentation_step()}pass"]
        )
        set_metaclass(edit, cls, name)
    yield edit


def fall_back_on_super(program: Program, finding: Finding) -> Iterator[Edit]:
    found = _hook_and_class(program, finding)
    if not found or found[0].name not in _CHECK_HOOKS:
        return
    hook = found[0]
    same_class = (hook.arguments[0].name, finding["target"])
    edit = Edit(program, calls=hook.name)
    for node in hook.descendants():
        if (
            node.is_call_of(_CHECK_HOOKS[hook.name])
            and len(node.arguments) == 2
            and node.arguments[1].text in same_class
        ):
            edit.replace(node, f"super().{hook.name}({node.arguments[0].text})")
    yield edit


def keep_hook_to_its_class(program: Program, finding: Finding) -> Iterator[Edit]:
    found = _hook_and_class(program, finding)
    if not found or len(found[0].arguments) != 2:
        return
    hook = found[0]
    body = [statement for statement in hook.items if not is_docstring(statement)]
    if not body or not program.starts_its_line(body[0]):
        return
    cls, subject = (parameter.name for parameter in hook.arguments)
    default = f"super().{hook.name}({subject})" if hook.name in _CHECK_HOOKS else "NotImplemented"
    margin = program.margin(body[0])
    guard = [f"{margin}if {cls} is not {finding['owner']}:", f"{margin}{program.indentation_step()}return {default}"]
    edit = Edit(program)
    edit.insert_above(program.top_line(body[0]), guard)
    for decorator in hook.decorators:
        if decorator.name == "classmethod" and hook.name in _CHECK_HOOKS:
            edit.remove_lines(decorator.line, decorator.line)  # it would pass the metaclass in place of the class
    yield edit
