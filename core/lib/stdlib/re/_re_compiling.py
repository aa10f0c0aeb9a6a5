"""Turns the tree of a regular expression into instructions for _re_matching.

Each is a tuple of a kind and its operands. A jump names the index of an instruction.
"""

from __future__ import annotations

from _model import refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _re_parsing import Node


def _fixed_width(node: Node) -> int:
    """How far a look-behind steps back."""
    kind = node[0]
    if kind in ("one", "at", "look"):
        return int(kind == "one")
    if kind == "sequence":
        return sum(map(_fixed_width, node[1]))
    if kind == "group":
        return _fixed_width(node[2])
    if kind == "repeat" and node[2] == node[3]:
        return int(node[2] * _fixed_width(node[1]))
    widths = set(map(_fixed_width, node[1])) if kind == "either" else set()
    return widths.pop() if len(widths) == 1 else refuse("a look-behind of no fixed width")


def _add_either(code: list[Any], options: list[Node]) -> None:
    exits = []
    for option in options[:-1]:
        fork = len(code)
        code.append(None)
        _add(code, option)
        exits.append(len(code))
        code.append(None)
        code[fork] = ("or else", len(code))
    _add(code, options[-1])
    for place in exits:
        code[place] = ("jump", len(code))


def _add_repeat(code: list[Any], body: Node, least: int, most: int, is_greedy: bool) -> None:
    if body[0] == "one" and is_greedy:
        code.append(("run", body[1], least, most))
        return
    code += [("start loop",), None]
    head = len(code) - 1
    _add(code, body)
    code += [("jump", head), ("end loop",)]
    code[head] = ("loop", least, most, is_greedy, len(code) - 1)


def _add(code: list[Any], node: Node) -> None:
    kind = node[0]
    if kind == "sequence":
        for each in node[1]:
            _add(code, each)
    elif kind == "either":
        _add_either(code, node[1])
    elif kind == "repeat":
        _add_repeat(code, *node[1:])
    elif kind == "group":
        code.append(("mark", 2 * node[1]))
        _add(code, node[2])
        code.append(("mark", 2 * node[1] + 1))
    elif kind == "look":
        _, inner, is_behind, is_wanted = node
        code.append(("look", compile_tree(inner), _fixed_width(inner) if is_behind else 0, is_wanted))
    else:
        code.append(node)


def compile_tree(tree: Node) -> list[Any]:
    code: list[Any] = []
    _add(code, tree)
    return [*code, ("done",)]
