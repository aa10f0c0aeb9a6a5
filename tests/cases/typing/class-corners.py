# Corners of enumerations, dataclasses, records and the container ABCs.
import typing, types, abc, enum, collections, collections.abc as cabc, numbers, functools, copy
from typing import *
from enum import *
try: from dataclasses import *
except ImportError: pass
T = TypeVar("T")
def mro(c): return [k.__name__ for k in c.__mro__]
def p(*a): print(*a)
class C(Enum): R = 1; G = 2


def run(source):
    try:
        exec(source, globals())
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else error)


run('p(T.__module__, T.__name__, hasattr(T, "__dict__"))')
run("""
class A(Enum):
 X = 1
 def __str__(s): return s.name
p(f'{A.X}', A.X, [A.X])
""")
run("""
class A(Enum):
 X = 1
 Y = X
 Z = X + 1
p(list(A), A.Y)
""")
run("""
class A(Enum):
 X = int
 Y = str
p(list(A), isinstance(1, A.X.value), A(int))
""")
run("""
class A(Enum):
 X = 0
 Y = None
 Z = False
p(list(A), bool(A.X), A(None))
""")
run("""
class A(IntEnum):
 X = 0
p(bool(A.X), A.X + 1, type(A.X + 1), [5][A.X], '%d' % A.X, int(A.X), A(0.0), A(False), float(A.X))
""")
run("""
class A(Enum):
 X = 1
 def __eq__(s, o): return True
p(A.X == 2, A(1))
""")
run("""
class A(Enum):
 X = 1
 Y = 2
 def __lt__(s, o): return s.value < o.value
p(sorted([A.Y, A.X]))
""")
run("""
@functools.total_ordering
class A(Enum):
 X = 1
 Y = 2
 def __lt__(s, o): return s.value < o.value
p(A.X >= A.Y)
""")
run("""
class A(Enum):
 X = 1
 @classmethod
 def has(c, v): return v in c._value2member_map_
 @staticmethod
 def s(): return 1
p(A.has(1), A.has(2), A.s(), A._member_names_)
""")
run("""
class A(Enum):
 X = 1
 def __call__(s): return 5
 def __getattr__(s, n): raise AttributeError(n)
p(A.X(), callable(A.X))
""")
run("""
class A(Enum):
 X = 1
 def __init__(s, v): s.d = v * 2
 def __repr__(s): return 'r'
p(A.X.d, [A.X], A.X)
""")
run("""
class A(Enum):
 X = ()
 Y = ()
 def __new__(c):
  o = object.__new__(c); o._value_ = len(c.__members__) + 1; return o
p(list(A))
""")
run("""
class A(str, Enum):
 X = 'x', 'd'
 def __new__(c, v, d):
  o = str.__new__(c, v); o._value_ = v; o.__doc__ = d; return o
p(A('x'), A.X.__doc__)
""")
run("""
class A(bytes, Enum):
 X = b'x'
p(repr(A.X), isinstance(A.X, bytes))
""")
run("""
class A(bool, Enum):
 X = True
""")
run("""
class A(list, Enum):
 X = [1]
p(repr(A.X), A([1]))
""")
run("""
class A(Exception, Enum):
 X = 'a'
p(repr(A.X), isinstance(A.X, Exception))
""")
run("""
N = collections.namedtuple('N', 'a b')
class A(N, Enum):
 X = 1, 2
p(repr(A.X), A.X.a, A.X.value, str(A.X))
""")
run("""
N = collections.namedtuple('N', 'a b')
class A(Enum):
 X = N(1, 2)
p(repr(A.X), A((1, 2)))
""")
run("""
import datetime
class A(datetime.date, Enum):
 X = 2020, 1, 2
p(repr(A.X), str(A.X), format(A.X))
""")
run("""
@dataclass
class D:
 a: int
class A(Enum):
 X = D(1)
p(repr(A.X), A(D(1)))
""")
run("""
class B(IntEnum):
 def f(s): pass
class A(B):
 X = 1
p(A.X, format(A.X), mro(A), isinstance(A.X, B), isinstance(A.X, numbers.Integral))
""")
run("""
class A(int, Flag):
 X = 1
 Y = 2
p(repr(A.X | A.Y), A.X | 2, str(A.X))
""")
run("""
class A(Flag):
 X = 1
 Z = 4
 ALL = 5
p(repr(~A.X), repr(A.X | A.Z), A.X in A.ALL, list(A))
""")
run("""
class A(Flag):
 Z = 4
 Y = 2
 X = 1
p(repr(A(7)), repr(A(3)), repr(~A(0)))
""")
run("""
class A(IntFlag):
 R = 4
 W = 2
 X = 1
p(repr(A.R | A.W), repr(~A.R), repr(A.R & ~A.W), repr(A(-1)), A.R | A.W == 6)
""")
run("""
class A(Enum):
 X = auto()
 Y = auto()
p(type(A.X.value), isinstance(A.X.value, auto), A.Y.value)
""")
run("""
class A(Enum):
 X = 1
A.Y = 2
A.X.t = 3
p(A.Y, list(A), A.X.t, isinstance(A.Y, A))
""")
run("""
class A(Enum):
 value = 1
 name = 2
p(A.value, A.name.value, A.value.name, list(A))
""")
run("""
class A(Enum):
 X = 1
 __slots__ = ()
 __foo__ = 1
p(list(A), A.__foo__)
""")
run('class A(Enum, metaclass=abc.ABCMeta): X = 1')
run("""
class P(Protocol):
 def f(s): pass
class A(P, Enum): X = 1
""")
run("""
class I(abc.ABC): pass
I.register(C)
p(isinstance(C.R, I), isinstance(C, I))
""")
run("""
class M(EnumMeta):
 def __getitem__(c, n): return super().__getitem__(n.upper())
 def __new__(m, n, b, d, **k):
  p(n, type(d).__name__, list(d._member_names)); return super().__new__(m, n, b, d, **k)
class A(Enum, metaclass=M): X = 1
p(A['x'], type(A))
""")
run('p(type(C.R).__name__, C.R.__class__.__class__, type(C.R) is C, type(C.R) == Enum, C.__bases__, C.__name__, C.__class__.__mro__)')
run('p(issubclass(C.R, C))')
run('p(C.R == C(1), C.R is C["R"], C.R != 1, C(C.R), C.R in [1], C.R in C.__members__.values(), "R" in C.__members__)')
run('p(Enum("E", {"a": 1}, module="m").__module__, Enum("E", "a", qualname="q.E").__qualname__, Enum("E", names=[("a", 1)]).a, Enum(value="E", names="a").a)')
run('p(int(C.R))')
run('p(C.R + 1)')
run('p(list(C.R))')
run('p(C.R[0])')
run('p(C[1])')
run('p(C.R._name_, C.R._value_, C.R.__doc__, Enum.__members__, list(Enum), len(IntEnum))')
run('p(Enum("E", "a b").a.__reduce_ex__(2)[0].__name__)')
run('p(getattr(C, "X", None), getattr(C, "_x", None), hasattr(C, "__origin__"), hasattr(Enum, "name"), hasattr(C, "_missing_"))')
run("""
@dataclass
class A:
 x: int
@dataclass
class B(A): pass
p(A(1) == B(1), B(1), isinstance(B(1), A), B.__doc__, B.__eq__ is A.__eq__)
""")
run("""
@dataclass
class A:
 x: int = 1
 y = 2
p(fields(A)[0].name, len(fields(A)), A.x, A(), A.__annotations__)
""")
run("""
class A:
 x: int = 1
@dataclass
class B(A):
 y: int
p(B(1), B.__annotations__)
""")
run("""
@dataclass
class A:
 x: int = 1
@dataclass
class B(A):
 x: str
p(B(), fields(B)[0].type)
""")
run("""
@dataclass
class A:
 x: int
 @property
 def x(s): return 1
 @x.setter
 def x(s, v): p(type(v))
p(A(), A(2))
""")
run("""
class D:
 def __set_name__(s, o, n): s.n = '_' + n
 def __get__(s, i, o): return 7 if i is None else getattr(i, s.n)
 def __set__(s, i, v): setattr(i, s.n, int(v))
@dataclass
class A:
 x: D = D()
p(A(), A('3'))
""")
run("""
@dataclass
class A:
 __slots__ = ('x',)
 x: int
p(A(1))
""")
run("""
@dataclass(frozen=True)
class A:
 x: int
 def __post_init__(s): object.__setattr__(s, 'x', 2)
p(A(1), {A(1): 1}, copy.copy(A(1)), copy.deepcopy(A(1)))
""")
run("""
@dataclass(frozen=True, slots=True)
class A:
 x: int
p(copy.deepcopy(A(1)))
A(1).y = 2
""")
run("""
@dataclass(slots=True)
class A:
 x: int
A(1).y = 2
""")
run("""
@dataclass(order=True)
class A:
 x: object
p(A(1) < A('a'))
""")
run("""
@dataclass
class A:
 x: int
p(A(1) < A(2))
""")
run("""
@dataclass
class A:
 x: int
 def __eq__(s, o): return True
p(A.__hash__, A(1) == 2)
""")
run("""
@dataclass(frozen=True)
class A:
 x: list
p(isinstance(A([]), cabc.Hashable)); hash(A([]))
""")
run("""
@dataclass
class A:
 x: int
p(isinstance(A(1), dataclass))
""")
run("""
@dataclass()
class A:
 self: int
 cls: int = 2
 object: int = 3
 type: str = 'a'
p(A(1), A(self=4))
""")
run("""
class M(type):
 def __new__(m, n, b, d): p(n); return dataclass(super().__new__(m, n, b, d))
class A(metaclass=M):
 x: int
p(A(1))
""")
run("""
class B:
 def __init_subclass__(c): dataclass(c)
class A(B):
 x: int
p(A(1), is_dataclass(B))
""")
run("""
class P(Protocol):
 x: int
@dataclass
class A(P):
 x: int
p(A(1))
""")
run("""
@dataclass
class P(Protocol):
 x: int
@dataclass
class A(P):
 y: int
p(A(1, 2))
""")
run("""
@dataclass
class A:
 x: Final[int] = 1
 y: Annotated[int, 1] = 2
 z: Optional['A'] = None
 w: ClassVar = 3
p(A(), A.__doc__)
""")
run("""
@dataclass
class A:
 x: int = field(default=1, metadata={'a': 1})
p(fields(A)[0].metadata, A.x, fields(A)[0].default_factory is MISSING)
""")
run("""
@dataclass
class A:
 x: C
 y: tuple = ()
p(A(C.R), asdict(A(C.R, (1, [2]))), copy.replace(A(1), x=2))
""")
run("""
@dataclass
def f(): pass
""")
run("""
@dataclass
class A(NamedTuple):
 x: int
p(A(1))
""")
run("""
@dataclass
class A(Enum):
 X = 1
 Y = 2
p(A.X == A.Y, repr(A.X))
""")
run("""
@dataclass
class A(dict):
 x: int
p(A(1), len(A(1)), isinstance(A(1), dict), asdict(A(1)))
""")
run("""
class A(NamedTuple):
 x: int
 @property
 def y(s): return 2
 @classmethod
 def m(c): return c(1)
 K = 5
 def __repr__(s): return 'a'
p(A.m(), A(1).y, A.K, A._fields, A(1)._replace(x=2).x)
""")
run("""
class A(NamedTuple): pass
p(A(), A._fields, A.__doc__, A.__annotations__)
""")
run("""
class A(NamedTuple):
 _x: int
""")
run("""
class A(NamedTuple, abc.ABC):
 x: int
""")
run("""
class A(NamedTuple):
 x: int
p(type(A), type(NamedTuple), A.__mro__, isinstance(A, type), A(1) == (1,)); A(1).x = 2
""")
run("""
class A(TypedDict):
 x: int
class B(TypedDict):
 y: int
class D(A, B): pass
p(D.__annotations__, D.__bases__, D.__mro__, A.__name__, callable(A), A.__doc__)
""")
run("""
class A(TypedDict):
 x: int = 1
p(A(), A.x, A({'z': 1}), type(A) is type)
""")
run("""
class A(TypedDict):
 x: int
class B(A, dict): pass
p(B)
""")
run("""
class A(TypedDict):
 x: int
p(isinstance(1, (int, A)), List[A], Optional[A]); isinstance({}, Optional[A])
""")
run("""
class A(TypedDict):
 x: ReadOnly[int]
p(A.__readonly_keys__, A.__mutable_keys__)
""")
run('p(isinstance(1, cabc))')
run('p(isinstance([], cabc.Sequence[int]))')
run('p(isinstance(1, typing))')
run('p(cabc.KeysView({1: 2}), cabc.ItemsView({1: 2}) == {(1, 2)}, isinstance(cabc.ValuesView({}), cabc.Container))')
run("""
class A(cabc.Mapping, dict): pass
p(mro(A)); A()[1]
""")
run("""
class A(dict, cabc.MutableMapping): pass
p(mro(A), A(a=1), type(A))
""")
run("""
class A(cabc.Hashable):
 def __eq__(s, o): return True
p(isinstance(A(), cabc.Hashable), A.__abstractmethods__)
""")
run("""
class A(cabc.Generator):
 def send(s, v): return 1
 def throw(s, *a): super().throw(*a)
p(next(A())); A().close()
""")
run("""
class A(numbers.Integral): pass
A()
""")
run("""
class A: pass
numbers.Real.register(A)
p(isinstance(A(), numbers.Number), isinstance(A(), numbers.Integral), isinstance(A(), float), isinstance(A(), SupportsFloat))
""")
run('p(types.SimpleNamespace(a=1).b)')
run("""
@types.coroutine
def f(): yield
p(isinstance(f(), cabc.Awaitable), isinstance(f(), types.GeneratorType))
""")
run('p(types.new_class("A", (int,), {"metaclass": abc.ABCMeta}), types.new_class("A").__dict__.keys())')
run("""
import io, decimal, fractions, pathlib, datetime
@runtime_checkable
class R(Protocol):
 def read(s): pass
 name: str
p([isinstance(x, R) for x in (io.StringIO(), pathlib.PurePath('a'), C.R, datetime.date(1,1,1), io, R)], [isinstance(x, k) for x in (decimal.Decimal(1), fractions.Fraction(1), C.R) for k in (SupportsInt, SupportsFloat, SupportsRound, SupportsAbs, SupportsIndex, SupportsComplex)])
""")
run("""
import pathlib
@runtime_checkable
class R(Protocol):
 name: str
@runtime_checkable
class E(Protocol):
 def exists(s): pass
 def __doc__(s): pass
p([isinstance(x, k) for x in (pathlib.Path('a'), C.R, C) for k in (R, E)])
""")
run("""
class A(SupportsInt, Protocol):
 def f(s): pass
p(isinstance(1, A))
""")
run("""
@runtime_checkable
class A(SupportsAbs[T], SupportsFloat, Protocol[T]): pass
p(isinstance(1, A), mro(A), isinstance('', A))
""")
