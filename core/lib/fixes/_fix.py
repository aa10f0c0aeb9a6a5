"""Proposes edits for a finding, the likeliest first.

These are guesses from the program's text. None reaches a reader until wasm-bindings/fix.ts has run it and seen it work.
"""

from __future__ import annotations

from _fix_arguments import ask_at_the_right_level, pass_a_class
from _fix_attributes import (
    add_self,
    add_slot,
    ask_with_isinstance,
    assign_on_the_class,
    call_the_parent,
    give_each_its_own,
)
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
    "assignment-shadows-class-attribute": assign_on_the_class,
    "bases-not-a-tuple": make_bases_a_tuple,
    "class-not-instance": ask_at_the_right_level,
    "hook-on-class": move_hook_to_metaclass,
    "hook-recursion": fall_back_on_super,
    "inherited-hook": keep_hook_to_its_class,
    "init-skipped": call_the_parent,
    "instance-against-class": ask_with_isinstance,
    "instance-passed-as-first-argument": add_self,
    "metaclass-conflict": join_metaclasses,
    "mro-conflict": reorder_bases,
    "needs-registration": register,
    "not-a-class": pass_a_class,
    "protocol-rule": make_runtime_checkable,
    "py2-metaclass": use_metaclass_keyword,
    "shared-class-attribute": give_each_its_own,
    "slots-restriction": add_slot,
    "subclasshook-without-abc": make_abc,
    "type-against-string": ask_with_isinstance,
    "type-misses-subclass": ask_with_isinstance,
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
