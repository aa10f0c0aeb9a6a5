# Why are parent and child dataclasses unequal?
from dataclasses import dataclass, field, fields, replace, astuple, InitVar, make_dataclass, FrozenInstanceError, MISSING
from typing import ClassVar, List, Hashable
@dataclass
class A:
    x: int
    n: ClassVar[int] = 0
    tags: List[str] = field(default_factory=list, repr=False)
@dataclass(frozen=True)
class F:
    x: int = 1
class B(A): pass
print(A(1) == B(1), B(1), isinstance(A(1), Hashable), isinstance(F(), Hashable), [(f.name, f.type, f.default is MISSING) for f in fields(A)], replace(F(), x=2), astuple(A(1)))
try: F().x = 2
except FrozenInstanceError as e: print(e, type(e).__mro__)
try: A()
except TypeError as e: print(e)
print(make_dataclass("Z", ["a"])(1), A.__dataclass_params__.frozen, list(A.__dataclass_fields__))
@dataclass
class Bad:
    y: list = []
