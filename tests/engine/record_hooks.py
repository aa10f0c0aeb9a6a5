"""Prints the hooks written in Python that CPython calls for the last line of a program, in any version from 3.6.

Nothing is imported, since a loaded module adds to the classes that an ABC visits.
"""

import sys

HOOKS = {name: name for name in ("__instancecheck__", "__subclasscheck__", "__subclasshook__")}
HOOKS.update(_proto_hook="__subclasshook__", __extrahook__="__subclasshook__", _check_fails="__instancecheck__")


def target_of(frame):
    """The class or hint that is asked. Two hooks have it in a closure, and the others as their first argument."""
    code = frame.f_code
    return frame.f_locals["cls" if "cls" in code.co_freevars else code.co_varnames[0]]


def is_continuation(frame):
    """One method that calls another of the same question is no step of its own, as with super()."""
    name, caller = frame.f_code.co_name, frame.f_back
    if caller.f_code.co_name == "<genexpr>":
        caller = caller.f_back
    caller_name = caller.f_code.co_name
    if caller_name == "__extrahook__":
        return name == "__subclasshook__"
    if caller_name not in HOOKS or HOOKS[name] == "__subclasshook__" or target_of(caller) is not target_of(frame):
        return False
    # A protocol's __instancecheck__ and 3.6's generic one ask a whole new question, with issubclass().
    asks_again = "issubclass" in caller.f_code.co_names and isinstance(target_of(frame), type)
    return caller_name == name or not asks_again


def is_shown(frame):
    """A protocol's hook asks whether annotations are a Mapping. Such a question is no part of the check."""
    caller = frame.f_back
    while caller.f_code.co_name in (*HOOKS, "<genexpr>") and caller.f_code.co_name != "_proto_hook":
        caller = caller.f_back
    return caller.f_code.co_filename == "check"


def trace(frame, event, argument):
    if frame.f_code.co_name in HOOKS and is_shown(frame) and not is_continuation(frame):
        target = target_of(frame)
        # A TypedDict has one function for both checks.
        is_shared = type(target).__name__ == "_TypedDictMeta"
        print(
            "__instancecheck__" if is_shared else HOOKS[frame.f_code.co_name],
            target.__name__ if isinstance(target, type) else repr(target),
        )


def run(source):
    set_up, _, check = source.rpartition("\n")
    scope = {"__name__": "__main__"}
    try:
        exec(set_up, scope)
    except ImportError:
        return
    code = compile(check, "check", "eval")
    print("check")
    sys.settrace(trace)
    try:
        eval(code, scope)
    except TypeError:
        pass


run(sys.argv[1])
