"""A docstring may come first."""
from __future__ import annotations
def f(a: List[ int ], b: "quoted", c: int|None = 1, *d: Dict[str,(int)], e: Callable[[int,str],...]) -> a.b[1:2,::3]: pass
print(f.__annotations__)
class C:
    x: Annotated[int, Field(gt=-1, name='x'), {"a":(1,)}]
    y: (a+b)*c if not d else Tuple[()]
    z: Literal[0x10, b"a", 1.50, None] = 1
print(C.__annotations__, list(vars(C)))
top: undefined
print(__annotations__, __doc__)
