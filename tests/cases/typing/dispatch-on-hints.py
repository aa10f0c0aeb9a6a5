# Why does singledispatch take a union but not List[int]?
from functools import singledispatch
from typing import List, Union
from collections.abc import Mapping, Sequence


@singledispatch
def show(value):
    return "other"


@show.register(Sequence)
def _(value):
    return "sequence"


@show.register(Mapping)
def _(value):
    return "mapping"


print([show(v) for v in ("a", [], {}, set(), range(1))])
for hint in Union[int, float], List[int]:
    try:
        show.register(hint, lambda value: "number")
        print(show(1.5))
    except (TypeError, AttributeError):
        print("rejected", hint)
