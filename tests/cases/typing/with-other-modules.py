# Hints, enumerations and dataclasses as inspect, functools and mock meet them.
import typing, types, abc, enum, collections, collections.abc as cabc, numbers, functools, copy, sys, inspect
from typing import *
from enum import Enum, IntEnum, Flag, IntFlag, auto
from unittest import mock
try: from dataclasses import dataclass, field, fields, asdict, is_dataclass, replace
except ImportError: pass
T = TypeVar("T")
def mro(c): return [k.__name__ for k in c.__mro__]
p = print
class C(Enum): R = 1; G = 2


def run(source):
    try:
        exec(source, globals())
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else error)


run('p([inspect.isclass(x) for x in (List, List[int], Any, Optional[int], T, C, C.R, Generic, NewType("a", int))], inspect.isclass(list[int]))')
run('p(inspect.isabstract(cabc.Sequence), inspect.isabstract(numbers.Number), inspect.isabstract(SupportsInt), inspect.getmro(cabc.Set))')
run("""
def f(a: List[int], b: Optional[C] = C.R, *c: "X") -> Dict[str, Any]: pass
p(inspect.signature(f))
""")
run("""
@dataclass
class A:
 x: int
 y: List[int] = field(default_factory=list)
p(inspect.signature(A), inspect.signature(A.__init__), inspect.isfunction(A.__eq__))
""")
run("""
class A(NamedTuple):
 x: int
 y: str = "a"
p(inspect.signature(A))
""")
run("""
class P(Protocol):
 def f(s, a: int): ...
p(inspect.signature(P.f), [n for n, _ in inspect.getmembers(P, inspect.isfunction)])
""")
run("""
@dataclass
class A:
 x: int = 1
p([n for n in dir(A()) if n[0] != "_"], [n for n in dir(A) if "data" in n])
""")
run("""
@runtime_checkable
class P(Protocol):
 def f(s): ...
 x: int
p(isinstance(mock.Mock(), P), isinstance(mock.MagicMock(), P), isinstance(mock.Mock(spec=P), P), isinstance(mock.Mock(spec=["f"]), P))
""")
run('p([isinstance(m, k) for m in (mock.Mock(), mock.MagicMock(), mock.Mock(spec=list), mock.MagicMock(spec=dict)) for k in (Iterable, cabc.Iterable, Sequence, cabc.Sequence, Callable, List, Mapping)])')
run("""
@dataclass
class A:
 x: int
m = mock.Mock(spec=A)
p(isinstance(m, A), is_dataclass(m), hasattr(m, "x"), A(1) == m)
""")
run('p(isinstance(mock.MagicMock(), SupportsInt), isinstance(mock.Mock(), SupportsInt))')
run("""
@functools.singledispatch
def f(x): return 0
@f.register
def _(x: int | None): return 1
@f.register
def _(x: cabc.Mapping): return 2
@f.register
def _(x: Enum): return 3
p(f(None), f({}), f(C.R))
""")
run("""
@functools.singledispatch
def f(x): return 0
@f.register
def _(x: List[int]): return 1
""")
run("""
@functools.singledispatch
def f(x): return 0
f.register(Sequence, lambda x: 1)
p(f([]))
""")
run("""
@functools.singledispatch
def f(x): return 0
f.register(numbers.Number, lambda x: 1); f.register(cabc.Sized, lambda x: 2); f.register(cabc.Iterable, lambda x: 3)
p(f(True), f(1.5), f([]))
""")
run("""
@functools.wraps(C)
def f(): pass
p(f.__name__)
""")
run("""
class A(Generic[T]): pass
@functools.wraps(A)
def f(): pass
p(f.__name__, f.__doc__)
""")
run("""
@dataclass
class A:
 x: int
@functools.wraps(A, updated=())
class B(A): pass
p(B, B.__doc__, B(1))
""")
run('B = type("B", (C.__base__,), {})')
run("""
class A(cabc.Sized):
 def __len__(s): return 0
B = type("B", (A,), {})
p(type(B), B.__module__)
""")
run('p(type(C)("X", (Enum,), {"A": 1}))')
run("""
d = type(C).__prepare__("X", (Enum,)); d["A"] = 1
p(list(type(C)("X", (Enum,), d)))
""")
run("""
class X(Enum):
 for i in range(2): vars()["A%d" % i] = i + 5
 _ignore_ = "i"
p(list(X))
""")
run("""
class X(Enum):
 locals().update({"A": 1})
p(list(X))
""")
run("""
class X(Enum):
 A = List[int]
 B = Optional[int]
 D = list
p(list(X))
""")
run("""
class X(Enum):
 A = 1
 class Meta: x = 1
p(len(X), type(X.Meta))
""")
run("""
class X(Enum):
 class A(Enum): Y = 1
p(len(X), type(X.A))
""")
run("""
class X(str, Enum):
 A = "a"
p(X.A in "abc", X.A + "b", {"a": 1}[X.A], ",".join(X), X.A.startswith("a"), len(X.A), isinstance(X.A, Sequence), str.__str__(X.A), "%s|%r" % (X.A, X.A), f"{X.A!s} {X.A:>4}")
""")
run("""
class X(Enum):
 A = 1
 @enum.property
 def t(s): return 2
p(X.A.t)
""")
run("""
class X(Enum):
 A = 1
 @types.DynamicClassAttribute
 def t(s): return 2
p(X.A.t, hasattr(X, "t"))
""")
run("""
class X(Enum):
 A = 1
 @functools.cached_property
 def t(s): return 2
p(X.A.t)
""")
run("""
class X(Enum):
 A = 1
 @abc.abstractmethod
 def t(s): pass
p(X.A)
""")
run("""
class X(Enum):
 A = 1
 def __init__(s): pass
""")
run("""
class X(Enum):
 A = 1
 def __init__(s, v): s.value = v
""")
run("""
class X(Enum):
 A = 1
 def __init__(s, v): raise KeyError(v)
""")
run("""
class X(int, Enum):
 A = 1
 def __new__(c, v): return int.__new__(c, v * 2)
p(repr(X.A), int(X.A))
""")
run("""
class X(str, Enum):
 A = "a"
 @classmethod
 def _missing_(c, v): return c.__members__.get(v.upper())
p(X("A")); X("z")
""")
run("""
class X(Enum):
 A = auto(),
p(list(X)[0].name, type(X.A.value))
""")
run("""
x = C.R; x.__class__ = C
p(object.__new__(C).__class__)
""")
run('p(C.__call__(1), C.__new__(C, 1), type(C).__instancecheck__(C, C.R), C.mro(), callable(C), callable(C.R), C == C, hash(C) == hash(C))')
run('p(C.__dict__["_member_map_"], C._value2member_map_, C._member_type_)')
run('p(sorted(C))')
run('p(C(None))')
run('p(C([]))')
run('p(isinstance(C, Iterable), isinstance(C, Sequence), issubclass(C, Iterable), issubclass(C, Hashable), isinstance(C.R, Generic))')
run("""
@dataclass
class A(cabc.Mapping):
 x: int
 __getitem__ = __iter__ = __len__ = None
p(A(1), A(1) == A(1))
""")
run("""
class B(abc.ABC):
 @abc.abstractmethod
 def __lt__(s, o): pass
@dataclass(order=True)
class A(B):
 x: int
p(A(1))
""")
run("""
class B(abc.ABC):
 @property
 @abc.abstractmethod
 def x(s): pass
@dataclass
class A(B):
 x: int
p(A(1))
""")
run("""
@dataclass
class A:
 x: int
class B(A):
 def __init__(s): pass
p(B())
""")
run("""
@dataclass
class A:
 x: int = 1
@dataclass
class B:
 y: int = 2
@dataclass
class D(A, B): pass
p(D(), isinstance(D(), B), D.__match_args__)
""")
run("""
@dataclass(slots=True)
class A:
 x: int
@dataclass(slots=True)
class B(A):
 y: int
p(B(1, 2), B.__slots__, A.__subclasses__(), isinstance(B(1, 2), A))
""")
run("""
@dataclass(slots=True)
class A(Generic[T]):
 x: T
p(A[int](1))
""")
run("""
@dataclass(frozen=True)
class A(Exception):
 x: int
try: raise A(1)
except A as e: p(repr(e))
""")
run("""
@dataclass(repr=False, init=False)
class A:
 x: int = 1
p(A().x, A() == A(), "__repr__" in vars(A))
""")
run("""
@dataclass
class A:
 x: int
 def __post_init__(s):
  for k, t in s.__annotations__.items(): p(isinstance(getattr(s, k), t))
A("a")
""")
run("""
@dataclass
class A:
 x: Callable = len
 y: Any = lambda s: 1
 z: type = int
p(A().x, A().z, A.__doc__[:12])
""")
run("""
@dataclass
class A:
 _x: int
 __y: int
p(A(1, 2))
""")
run("""
@dataclass
class A:
 名字: str
p(A("a"))
""")
run("""
A = dataclass(type("A", (), {"__annotations__": {"x": int}}))
p(A(1), A.__module__)
""")
run("""
@dataclass
class A:
 x: set = field(default_factory=set)
 y: dict = field(default_factory=lambda: collections.OrderedDict(a=1))
p(asdict(A()), A.__dict__.get("x"))
""")
run("""
def f():
 @dataclass
 class A:
  x: int
  n: Optional[A] = None
 return A
p(f()(1))
""")
run("""
class A(TypedDict):
 x: Later
 y: NotRequired[int]
class Later: pass
p(A.__required_keys__, A.__annotations__)
""")
run("""
class M(type):
 def __new__(m, n, b, d): p(list(d.get("__annotations__", "none"))); return super().__new__(m, n, b, d)
class A(metaclass=M):
 x: List[int]
""")
run('p(typing.get_origin(collections.OrderedDict[int, int]), isinstance(collections.UserDict(), Mapping), isinstance(collections.UserList(), List), isinstance(collections.UserString(""), Sequence), isinstance(collections.ChainMap(), MutableMapping), isinstance(types.MappingProxyType({}), Mapping))')
run('p(isinstance(sys.stdout, typing.TextIO), isinstance(sys.stdout, typing.IO[str]))')
run("""
class A(typing.TextIO): pass
p(isinstance(A(), typing.IO), mro(A))
""")
run('p([n for n in ("UnionType", "NoneType", "GenericAlias", "EllipsisType", "CellType") if hasattr(types, n)], [n for n in ("StrEnum", "EnumType", "member") if hasattr(enum, n)], hasattr(cabc, "Buffer"), hasattr(cabc, "ByteString"))')
run('p(isinstance(b"", cabc.Buffer), isinstance("", cabc.Buffer), isinstance(memoryview(b""), Sequence), isinstance(range(1), Reversible), isinstance(locals(), Mapping))')
run("""
def f(): return isinstance(sys._getframe().f_locals, cabc.Mapping)
p(f())
""")
run("""
async def g(): yield
p(isinstance(g(), cabc.AsyncGenerator), isinstance(g(), AsyncIterator), isinstance(g(), Iterable), isinstance(g, AsyncIterable))
""")
run("""
class A(cabc.Awaitable):
 def __await__(s): yield
class B(cabc.AsyncIterator):
 async def __anext__(s): pass
p(inspect.isawaitable(A()), isinstance(A(), Coroutine), isinstance(B(), AsyncIterable))
""")
