# Why does singledispatch pick the Sequence version for a str?
from functools import singledispatch
from collections.abc import Sequence, Mapping, Sized, Iterable
@singledispatch
def d(x): return "object"
d.register(Sequence, lambda x: "seq"); d.register(Mapping)(lambda x: "map"); d.register(int, lambda x: "int")
print([d(v) for v in ("a", [], {}, True, 1.0, range(2), None)], list(d.registry))
class Both:
    def __len__(self): return 0
    def __iter__(self): return iter(())
d.register(Sized, lambda x: "sized"); d.register(Iterable, lambda x: "it")
try: d(Both())
except RuntimeError as e: print(str(e)[:18])
