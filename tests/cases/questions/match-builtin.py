# Why does case int match everything?
from dataclasses import dataclass
@dataclass
class P:
    x: int
    y: int
def f(v):
    match v:
        case bool(b): return f"bool {b}"
        case int() | float(): return "num"
        case P(0, y=y): return y
        case {"k": str() as s, **r}: return s, r
        case [a, *r]: return a, r
        case type(): return "class"
        case _: return "other"
print([f(v) for v in (True, 1, 2.0, P(0, 3), P(1, 1), {"k": "s", 1: 2}, (1, 2), "ab", int)])
class Q: pass
match Q():
    case Q(1): pass
