"""Proposes edits for a finding, the likeliest first.

These are guesses from the program's text. None reaches a reader until wasm-bindings/fix.ts has run it and seen it work.
"""

from __future__ import annotations

from _fix_arguments import ask_at_the_right_level, pass_a_class
from _fix_classes import join_metaclasses, make_bases_a_tuple, make_runtime_checkable, register, reorder_bases
from _fix_hooks import (
    fall_back_on_super,
    keep_hook_to_its_class,
    make_abc,
    move_hook_to_metaclass,
    use_metaclass_keyword,
)
from _fix_program import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Finding = dict[str, Any]  # as wasm-bindings/protocol.ts describes it

# Each proposal costs a run of the program.
_MOST_PROPOSALS = 8

_FIXES = {
    "bases-not-a-tuple": make_bases_a_tuple,
    "class-not-instance": ask_at_the_right_level,
    "hook-on-class": move_hook_to_metaclass,
    "hook-recursion": fall_back_on_super,
    "inherited-hook": keep_hook_to_its_class,
    "metaclass-conflict": join_metaclasses,
    "mro-conflict": reorder_bases,
    "needs-registration": register,
    "not-a-class": pass_a_class,
    "protocol-rule": make_runtime_checkable,
    "py2-metaclass": use_metaclass_keyword,
    "subclasshook-without-abc": make_abc,
}


def propose(source: str, finding: Finding) -> list[dict[str, object]]:
    if finding["kind"] not in _FIXES:
        return []
    proposals = []
    for edit in _FIXES[finding["kind"]](Program(source), finding):
        proposals.append(edit.proposal(finding["line"]))
        if len(proposals) == _MOST_PROPOSALS:
            break
    return proposals
