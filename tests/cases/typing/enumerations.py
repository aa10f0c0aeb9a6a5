# Enumerations and flags: making them, printing them and looking members up.
import enum, abc, copy
from enum import *
def mro(c): return [k.__name__ for k in c.__mro__]
def shown(m): return repr(m), str(m), format(m), "%s" % m
class C(Enum):
    R = 1
    G = 2
    A = 1
    def f(s): return s.name
class I(IntEnum): X = 1
class S(str, Enum): X = "x"
class F(Flag): A = 1; B = 2; C = 4; AB = 3
class J(IntFlag): A = 1; B = 2


def show(expression, setup=""):
    try:
        exec(setup, globals())
        print(repr(eval(expression)))
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else repr(str(error)))


show('vars(C.R), C.__doc__, C.__members__, C.R.f(), list(C), len(C), list(reversed(C)), C.A is C.R, C(2), C["G"]')
show("list(vars(C))")
show("dir(C)")
show("C, F, J, Enum, Flag, type(C), type(C.R), mro(J), mro(S), mro(type(C)), EnumMeta")
show('shown(C.R), shown(I.X), shown(S.X), "{:>6}".format(C.R), "{:d}".format(I.X)')
show("shown(F.A), shown(F.A | F.C), shown(F(0)), shown(F(7)), shown(~F.A)")
show("shown(J.A), shown(J.A | J.B), shown(J(0)), shown(J(9)), shown(J(8)), shown(~J.A)")
show("(F.A | F.C).name, F(0).name, list(F), len(F), bool(F(0)), F.A | F.B is F.AB, F(-1)")
show("list(F(7)), len(F(7))")
show('F("a")')
show('J("a")')
show("F.A | 1")
show("J.A | 8, 1 | J.B, J.A + 1, J.A & 2, J.A ^ J.A, isinstance(J.A | J.B, J)")
show("1 in F.A")
show("F.A in F(7), F(5) in F, F.AB in F")
show("3 in F, 5 in F, 8 in F, 16 in J")
show("1 in C")
show('"x" in S, "y" in S, [] in C')
show("I.X in C, C.R in C")
show("C(5)")
show('C["x"]')
show("C.x")
show("C.R.x")
show("C.R.G")
show("1", "C.R = 1")
show("1", "del C.R")
show("1", "C.R.value = 1")
show("C.name")
show('hasattr(C, "value"), hasattr(C, "R"), hasattr(C.R, "__len__"), hasattr(C, "__members__"), hasattr(C.R, "__members__")')
show("C.R < C.G")
show('C.R == 1, I.X == 1, S.X == "x", hash(C.R) == hash("R"), {1: 2}[I.X], bool(C), copy.deepcopy(C.R) is C.R, S.X.upper(), type(S.X.value)')
show("isinstance(C.R, C), isinstance(C, Enum), isinstance(C, EnumMeta), issubclass(C, Enum), isinstance(C.R.value, C), isinstance(C.R, type)")
show("isinstance(C.R, C.R)")
show("[isinstance(x, k) for x in (C, C.R, F.A) for k in (c.Iterable, c.Sized, c.Container, c.Hashable, c.Reversible, c.Callable)]", "import collections.abc as c")
show("1", "class X(Enum):\n A = 1\n A = 2")
show("1", "class X(Enum):\n _a_ = 1")
show("list(X), X.name, X._q.name", "class X(Enum):\n __p = 1\n _q = 2\n class N: pass\n l = lambda: 1\n name = 5\n t = int")
show("1", "class X(C): pass")
show("1", 'class X(Enum, str): A = "a"')
show("1", 'class X(IntEnum): A = "a"')
show("list(X)", 'class X(IntEnum): A = "1"; B = True')
show("1", "class X(StrEnum): A = 1")
show('shown(X.A), type(X.A.value), mro(X), X("a")', "class X(StrEnum): A = auto()")
show("shown(X.A)", "class X(str, Enum): A = auto()")
show("list(X)", "class X(Enum): A = 5; B = 2; C = auto()")
show("list(X.__members__.values()), list(X), ~X.N", "class X(Flag): A = auto(); B = auto(); C = auto(); D = A | C; N = 0")
show("list(X), X([1]), X((1, 2))", "class X(Enum): A = [1]; B = [1]; C = (1, 2)")
show("X.A, X.A[0]", "class X(tuple, Enum): A = (1, 2)")
show("shown(X.A)", "class X(float, Enum): A = 1")
show("shown(X.A)", "class X(int, Enum): A = 1")
show("X.A, X.A.p", "class X(Enum):\n A = 1, 2\n def __init__(s, a, b): s.a = a\n @property\n def p(s): return s.a")
show("shown(X.A), isinstance(X.A, M)", 'class M:\n def __repr__(s): return "m"\nclass X(M, Enum): A = 1')
show("shown(X.A)", 'class X(str, Enum):\n A = "a"\n def __str__(s): return "!"')
show("shown(X.A)", 'class X(IntEnum):\n A = 1\n def __str__(s): return "!"')
show("shown(X.A), isinstance(X.A, B)", 'class B(str, Enum):\n def __str__(s): return s.value\nclass X(B): A = "a"')
show("X.A", "class B(Enum):\n def _generate_next_value_(n, s, c, l): return n\nclass X(B): A = auto()")
show("1", "@unique\nclass X(Enum): A = 1; B = 1")
show('Enum("X", "a b"), list(Enum("X", {"a": 2})), list(Enum("X", [("a", 3)], type=int)), list(Flag("X", "a,b c")), Enum("X", ["a"]).__module__')
show('list(IntEnum("X", "a b", start=0)), Enum("X", "a").a == Enum("X", "a").a, Enum("X", "a").__doc__')
show("X(4), X(0)", "class X(Enum):\n A = 1\n @classmethod\n def _missing_(c, v): return c.A if v else super()._missing_(v)")
show("X.A, isinstance(X.A, B)", "class Me(abc.ABCMeta, EnumMeta): pass\nclass B(abc.ABC):\n @abc.abstractmethod\n def f(s): pass\nclass X(B, Enum, metaclass=Me): A = 1")
show("X.A, isinstance(X.A, B)", "class Me(EnumMeta, abc.ABCMeta): pass\nclass X(B, Enum, metaclass=Me):\n A = 1\n def f(s): pass")
show("isinstance(1, X), 5 in X, X()", "class Me(EnumMeta):\n def __instancecheck__(c, v): return v == 1\n def __contains__(c, v): return True\n def __call__(c, v=1, *a, **k): return super().__call__(v, *a, **k)\nclass X(Enum, metaclass=Me): A = 1")
show('list(X), hasattr(X, "t")', 'class X(Enum):\n _ignore_ = "t"\n t = 1\n A = 2\n _order_ = "A"')
show("list(X), X.A", "class X(Enum):\n A = nonmember(1)\n B = member(len)")
show("X.A, X(1).t", 'class X(int, Enum):\n A = 1, "one"\n def __new__(c, v, t):\n  o = int.__new__(c, v); o._value_ = v; o.t = t; return o')
show("X.early", 'class B(Enum):\n def __init_subclass__(c): c.early = [list(getattr(c, "_member_map_", ()))]\nclass X(B): A = 1')
show("L.X(2)", "class L:\n class X(Enum): A = 1")
show('type("X", (Enum,), {"A": 1})')
show("list(X), X.__annotations__", "class X(Enum):\n A: int = 1\n B: int")
show("typing.Literal[C.R], typing.Optional[C], isinstance(C.R, C | None)", "import typing")
show("f(C.R), f(C.G), f(I.X)", "def f(v):\n match v:\n  case C.R: return 1\n  case C(): return 2\n  case int(n): return n")
