"""Reads models as JSON, and prints each place where renaming did more than swap names one for one."""

import dis
import json
import re
import sys

# The first three follow the alphabetical order of a closure's variables, and the rest its lines and sizes.
SKIPPED = {"MAKE_CELL", "LOAD_CLOSURE", "COPY_FREE_VARS", "NOP", "EXTENDED_ARG"}
PRIVATE = re.compile(r"__.*[^_]$")  # Python puts the name of the class before it.


def instructions(code):
    return [each for each in dis.get_instructions(code) if each.opname not in SKIPPED]


def faults(before, after, global_names):
    local_names = {}
    for old, new in zip(instructions(before), instructions(after), strict=True):
        if old.opname != new.opname:
            yield f"{before.co_qualname}: {old.opname} {old.argval} became {new.opname}"
        elif hasattr(old.argval, "co_code"):
            yield from faults(old.argval, new.argval, global_names)
        elif old.opcode in dis.hasname + dis.haslocal + dis.hasfree:
            names = global_names if old.opcode in dis.hasname else local_names
            is_attribute = old.opname.endswith(("ATTR", "METHOD")) and not PRIVATE.search(old.argval)
            expected = old.argval if is_attribute else names.setdefault(("old", old.argval), new.argval)
            if new.argval != expected or (
                not is_attribute and names.setdefault(("new", expected), old.argval) != old.argval
            ):
                yield f"{before.co_qualname}: {old.argval} became {new.argval}"


for model in json.load(sys.stdin):
    for fault in faults(*(compile(model[form], model["path"], "exec") for form in ("before", "after")), {}):
        print(model["path"], fault)
