# Too many or too few arguments for a builtin. The words are regular from 3.8, and refused before.
import sys
import types

CALLS = """tuple(1,2) list(1,2) dict(1,2) getattr(1) hasattr(1) setattr(1) next() iter() divmod(1) {}.get() [].insert(1)
[].pop(1,2) types.ModuleType(1,2,3)"""
for source in CALLS.split():
    try:
        eval(source)
    except TypeError as error:
        print(source, error if sys.version_info >= (3, 8) else "")
