# What @dataclass writes, and what it refuses.
import typing, abc
from typing import *
try:
    from dataclasses import *
except ImportError:
    pass
def keys(c): return [k for k in vars(c) if k not in ("__firstlineno__", "__static_attributes__")]
T = TypeVar("T")


def show(expression, setup=""):
    try:
        exec(setup, globals())
        print(repr(eval(expression)))
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else repr(str(error)))


show("keys(A), A.__doc__, A(1)", '@dataclass\nclass A:\n x: int\n y: "str" = "a"\n z: List[int] = field(default_factory=list)\n c: ClassVar[int] = 1\n i: InitVar[int] = 2')
show("A.__init__.__annotations__, A.__init__.__qualname__, A.__init__.__defaults__, A.__init__.__module__")
show("[(f.name, f.type, f.default is MISSING, f.init, dict(f.metadata)) for f in fields(A)], list(A.__dataclass_fields__), A.__dataclass_params__.frozen")
show("A()")
show("A(1, 2, 3, 4, 5)")
show("A(1, q=2)")
show("hash(A(1))")
show('A(n) == A(n), A(1) == A(1), A(1) != A(2), A(1) == (1, "a", []), A(1).__eq__(1)', 'n = float("nan")')
show("a", "a = A(1); a.z.append(a)")
show('keys(B), B.__match_args__, B.__slots__, B(), hasattr(B(), "__dict__")', "@dataclass(frozen=True, order=True, slots=True)\nclass B:\n x: int = 1")
show("keys(B), hash(B()) == hash((1,)), sorted([B(2), B()])", "@dataclass(frozen=True, order=True)\nclass B:\n x: int = 1")
show("1", "B().x = 1")
show("1", "del B().q")
show("B() < A(1)")
show("1", "@dataclass\nclass C(B): pass")
show("1", "@dataclass(frozen=True)\nclass C(A): pass")
show("c, c == B(), is_dataclass(C), vars(c)", "class C(B): pass\nc = C(); c.other = 1")
show("1", "@dataclass\nclass C:\n x: int = 1\n y: int")
show("1", "@dataclass\nclass C:\n x: list = []")
show("1", "@dataclass\nclass C:\n x: A = A(1)")
show("1", "@dataclass\nclass C:\n x = field()")
show("1", "@dataclass(order=True, eq=False)\nclass C: pass")
show("C(), C() == C(), C.__doc__", "@dataclass\nclass C: pass")
show("C.__doc__, C(1), C.__match_args__", "@dataclass\nclass C:\n x: int\n _: KW_ONLY\n y: int = 1")
show("C(y=1), C(1)", "@dataclass(kw_only=True)\nclass C:\n x: int = 1\n y: int")
show("C(1, 2), vars(C(1, 2))", "@dataclass\nclass C:\n x: int\n k: InitVar[int]\n y: int = field(init=False, repr=False)\n def __post_init__(s, k): s.y = k")
show("C(), isinstance(C(), A), A(2.0) == C()", "@dataclass\nclass C(A):\n w: int = 0\n x: float = 2.0")
show("C(1) == C(1), C.__hash__ is object.__hash__", "@dataclass(eq=False)\nclass C:\n x: int")
show("len({C(1, []), C(1, [2])})", "@dataclass(unsafe_hash=True)\nclass C:\n x: int\n y: list = field(compare=False, default=None)")
show("C(), hash(C()), C().x", '@dataclass\nclass C:\n x: int\n def __repr__(s): return "mine"\n def __hash__(s): return 1\n def __init__(s): s.x = 5')
show("C[int](1), C[int](1) == C(1), C[int](1).__orig_class__, is_dataclass(C[int])", "@dataclass\nclass C(Generic[T]):\n x: T")
show("C[int](1), vars(C[int](1))", "@dataclass(frozen=True)\nclass C(Generic[T]):\n x: T")
show("C(1)", "@dataclass\nclass C(abc.ABC):\n x: int\n @abc.abstractmethod\n def f(s): pass")
show("C(1), str(C(1)), C(code=1).args", "@dataclass\nclass C(Exception):\n code: int")
show("C(1).f()", "class Up:\n def f(s): return 1\n@dataclass(slots=True)\nclass C(Up):\n x: int\n def f(s): return super().f()")
show("Node(1, Node(2)), fields(Node)[0].type, get_type_hints(Node)", "@dataclass\nclass Node:\n v: int\n next: Node | None = None")
show("C()", '@dataclass\nclass C:\n x: "ClassVar[int]" = 1\n y: "typing.ClassVar" = 2\n z: "int" = 3')
show("field(default=1, default_factory=list)")
show("fields(1)")
show("asdict(A)")
show('asdict(A(B(), [B(2)], {"k": (B(3),)})), astuple(A(B()))')
show("replace(A, x=1)")
show("replace(B(), x=4), replace(B(), q=1)")
show("is_dataclass(A), is_dataclass(A(1)), is_dataclass(1), is_dataclass(type)")
show("D, D(1, 2), D.__annotations__", 'D = make_dataclass("D", ["a", ("b", int), ("c", int, field(default=1))])')
show("InitVar[int], InitVar[List[int]], InitVar, isinstance(InitVar[int], InitVar), FrozenInstanceError.__mro__, isinstance(fields(A)[0], Field)")
show("f(A(1)), f(A(2))", "def f(v):\n match v:\n  case A(1, y): return y")
show("isinstance(A(1), Dc), isinstance(A, Dc), isinstance(1, Dc)", "@runtime_checkable\nclass Dc(Protocol):\n __dataclass_fields__: ClassVar[dict]")
