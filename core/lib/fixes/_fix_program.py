"""The program that is to be fixed: its text, and its syntax tree with the place of each node."""

from __future__ import annotations

from _model import syntax_nodes
from _paste import prepare
from _paste_text import margin_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Place = tuple[int, int]  # a line and a column, both from 1


class Node:
    """A statement or an expression. A class or function ends with its header; `last_line` covers its body too."""

    def __init__(self, kind: str, name: str, start: Place, end: Place, text: str) -> None:
        self.kind = kind
        self.name = name
        self.start = start
        self.end = end
        self.text = text
        self.line = start[0]
        self.parent: Node | None = None
        self.children: list[Node] = []
        # The children again, by their part. The object of an attribute and the function of a call are its value.
        self.parts: dict[str, list[Node]] = {}

    @property
    def value(self) -> Node | None:
        return self.parts["value"][0] if "value" in self.parts else None

    @property
    def arguments(self) -> list[Node]:
        """Of a call or a class statement; the parameters of a function; the key of a subscript."""
        return self.parts.get("arguments", [])

    @property
    def items(self) -> list[Node]:
        """Of a tuple or a list; the body of a block; the targets of an assignment; the names of an import."""
        return self.parts.get("items", [])

    @property
    def decorators(self) -> list[Node]:
        return self.parts.get("decorators", []) if self.kind in ("class", "function") else []

    @property
    def first_line(self) -> int:
        return self.decorators[0].line if self.decorators else self.line

    @property
    def last_line(self) -> int:
        return max([self.end[0], *(child.last_line for child in self.children)])

    def is_call_of(self, *names: str) -> bool:
        return self.kind == "call" and self.value is not None and self.value.name in names

    def descendants(self) -> Iterator[Node]:
        waiting = self.children[::-1]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    def enclosing(self, kind: str) -> Node | None:
        node = self.parent
        while node and node.kind != kind:
            node = node.parent
        return node

    def outermost_statement(self) -> Node:
        node = self
        while node.parent:
            node = node.parent
        return node

    def member(self, name: str) -> Node | None:
        """The last `def` of that name in the body of this class, or the last assignment to it."""
        for statement in reversed(self.items):
            targets = statement.items if statement.kind == "assignment" else [statement]
            if statement.kind in ("assignment", "function") and any(target.name == name for target in targets):
                return statement
        return None


class Program:
    """`lines` are those of the text as it runs. `pasted_lines` may have prompts or other margins in front."""

    def __init__(self, source: str) -> None:
        text = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.pasted_lines = text.split("\n")
        code = prepare(text + "\n")[0]
        self.lines = code.split("\n")
        self.nodes: list[Node] = []
        for kind, name, start, end, spelling, parent, part in syntax_nodes(code):
            node = Node(kind, name, start, end, spelling)
            if parent >= 0:
                node.parent = self.nodes[parent]
                node.parent.children.append(node)
                node.parent.parts.setdefault(part, []).append(node)
            self.nodes.append(node)

    def text_of_line(self, line: int) -> str:
        return self.lines[line - 1]

    def margin(self, node: Node) -> str:
        return margin_of(self.text_of_line(node.line))

    def starts_its_line(self, node: Node) -> bool:
        return node.start[1] == len(self.margin(node)) + 1

    def indentation_step(self) -> str:
        for node in self.nodes:
            if node.kind in ("class", "function") and self.starts_its_line(node.items[0]):
                return self.margin(node.items[0])[len(self.margin(node)) :]
        return "    "

    def top_line(self, statement: Node) -> int:
        """The first line of a statement, counting its decorators and the comments right above them."""
        line = statement.first_line
        while line > 1 and self._is_comment(line - 1):
            line -= 1
        return line

    def _is_comment(self, line: int) -> bool:
        # A comment that opens the text, or names a file, is about more than the statement below it.
        text = self.text_of_line(line)
        return line > 1 and text.lstrip().startswith("#") and not self.names_file(line)

    def names_file(self, line: int) -> bool:
        return self.text_of_line(line).replace(" ", "").startswith("#file:")

    def on_line(self, kind: str, line: int) -> list[Node]:
        return [node for node in self.nodes if node.kind == kind and node.line == line]

    def definition_at(self, kind: str, line: int) -> Node | None:
        """The class or function that starts on that line, or whose decorators do."""
        return next((node for node in self.nodes if node.kind == kind and node.first_line <= line <= node.line), None)

    def classes_named(self, name: str) -> list[Node]:
        """The last one first, since a later statement replaces an earlier one."""
        return [node for node in reversed(self.nodes) if node.kind == "class" and node.name == name]

    def global_value(self, name: str) -> Node | None:
        """What is assigned to a global variable, if that happens only once."""
        assignments = [node for node in self.nodes if node.kind == "assignment" and not node.parent]
        values = [node.value for node in assignments if node.items[0].text == name]
        return values[0] if len(values) == 1 else None

    def unused_name(self, wanted: str) -> str:
        used = {node.name for node in self.nodes}
        name, number = wanted, 1
        while name in used:
            number += 1
            name = f"{wanted}{number}"
        return name
