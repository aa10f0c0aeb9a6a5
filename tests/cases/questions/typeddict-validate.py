# How do I validate a TypedDict?
from typing import TypedDict, get_type_hints, get_origin, get_args, List, Optional, Union, Dict
class M(TypedDict, total=False):
    a: int
    b: List[str]
    c: Optional[Dict[str, int]]
for k, t in get_type_hints(M).items():
    print(k, t, get_origin(t), get_args(t), get_origin(t) is Union, isinstance(t, type))
print(type(M), issubclass(M, dict), M.__total__)
