# Which hooks run, and in what order, when typing and the stock ABCs take part in a check.
import typing, types, abc, enum, collections, collections.abc as cabc, numbers, functools, copy, sys
from typing import *
from enum import Enum, IntEnum, auto
try: from dataclasses import dataclass, field, fields, asdict, is_dataclass
except ImportError: pass
T = TypeVar("T")
def mro(c): return [k.__name__ for k in c.__mro__]
p = print
class Loud(type):
    def __instancecheck__(c, x): p("inst", c.__name__); return super().__instancecheck__(x)
    def __subclasscheck__(c, x): p("sub", c.__name__, x.__name__); return super().__subclasscheck__(x)
class Spy:
    def __getattribute__(s, n): p("get", n); return object.__getattribute__(s, n)
class SpyMeta(type):
    def __getattribute__(c, n): p("cget", n); return type.__getattribute__(c, n)
class Plain: pass


def run(source):
    try:
        exec(source, globals())
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else error)


run("""
class A(abc.ABC): pass
A.register(Sequence)
p(isinstance([], A))
""")
run("""
class A(abc.ABC): pass
A.register(SupportsInt)
p(isinstance(1, A), isinstance("", A))
""")
run("""
class P(Protocol):
 def f(s): pass
class A(abc.ABC): pass
A.register(P)
p(isinstance(1, A))
""")
run("""
@runtime_checkable
class P(Protocol):
 x: int
class A(abc.ABC): pass
A.register(P)
p(isinstance(1, A))
""")
run("""
class P(cabc.Sized, Protocol):
 def f(s): pass
p(isinstance(1, cabc.Sized)); p(isinstance(1, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 def f(s): pass
class Q(P, Protocol):
 x: int
p(isinstance(1, P), issubclass(str, P))
""")
run("""
class M(type(Protocol)):
 def __instancecheck__(c, x): p("inst"); return super().__instancecheck__(x)
 def __subclasscheck__(c, x): p("sub"); return super().__subclasscheck__(x)
@runtime_checkable
class P(Protocol, metaclass=M):
 def f(s): pass
@runtime_checkable
class D(Protocol, metaclass=M):
 x: int
p(isinstance(1, P)); p(isinstance(1, D)); p(issubclass(str, P)); p(issubclass(str, D))
""")
run("""
class M(type(Protocol)):
 def __subclasscheck__(c, x): p("sub"); return super().__subclasscheck__(x)
class P(Protocol, metaclass=M):
 def f(s): pass
p(isinstance(1, P))
""")
run('p(isinstance(Spy(), SupportsInt)); p(isinstance(Spy(), Optional[int])); p(isinstance(Spy(), int | str)); p(isinstance(Spy(), Hashable))')
run("""
class A:
 def __getattr__(s, n): return 1
p(is_dataclass(A()), get_origin(A()))
""")
run("""
class A(metaclass=Loud): pass
p(isinstance(1, Type[A].__args__), isinstance(1, Union[A, int]), isinstance(1, Union[int, A]), Union[A, int])
""")
run("""
@runtime_checkable
class P(Protocol):
 def f(s): pass
@functools.singledispatch
def g(x): return 0
g.register(P, lambda x: 1)
class A:
 def f(s): pass
p(g(A()), g(1))
""")
run("""
class P(Protocol):
 def f(s): pass
@functools.singledispatch
def g(x): return 0
g.register(P, lambda x: 1)
class A:
 def f(s): pass
p(g(A()), g(1))
""")
run("""
@runtime_checkable
class P(Protocol):
 x: int
@functools.singledispatch
def g(x): return 0
g.register(P, lambda x: 1)
class A: x = 1
p(g(A()), g(1))
""")
run("""
@runtime_checkable
class P(Protocol):
 x: int = 1
 def f(s): return 2
class A(P): pass
p(A().x, A().f(), isinstance(A(), P), isinstance(A, P), isinstance(P, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 def __len__(s): pass
p(isinstance(list, P), isinstance(Enum, P), isinstance([], P), isinstance(List[int], P), isinstance(list[int], P))
""")
run("""
@runtime_checkable
class P(Protocol):
 __name__: str
p(isinstance(len, P), isinstance(int, P), isinstance(lambda: 0, P), isinstance(1, P), isinstance(sys, P), isinstance(Plain().__init__, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 x: int
class A:
 @functools.cached_property
 def x(s): p("ran"); return 1
p(isinstance(A(), P), isinstance(types.SimpleNamespace(x=1), P), isinstance({"x": 1}, P), isinstance(collections.namedtuple("N", "x")(1), P))
""")
run("""
@runtime_checkable
class P(Protocol):
 x: int
@dataclass
class A:
 x: int
p(isinstance(A(1), P), isinstance(A, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 def __hash__(s): pass
p(isinstance([], P), isinstance((), P), issubclass(list, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 def __init__(s, a): pass
 def __new__(c): pass
p(isinstance(1, P))
""")
run("""
@runtime_checkable
class P(Protocol):
 def _a(s): pass
 def __b(s): pass
 class Inner: pass
p(isinstance(1, P), issubclass(int, P))
""")
run("""
class P(Protocol):
 def f(s): pass
P = runtime_checkable(P)
p(isinstance(1, P), P._is_runtime_protocol, P._is_protocol, Protocol._is_protocol, getattr(Generic, "_is_protocol", 0), getattr(List[int], "_is_protocol", 0))
""")
run("""
class P(Protocol):
 def f(s): pass
P._is_runtime_protocol = True
p(isinstance(1, P))
""")
run("""
class P(Protocol[T]):
 def f(s): pass
class A(P[int]): pass
p(mro(A), A._is_protocol, A.__orig_bases__, type(A), isinstance(A(), A)); isinstance(A(), P)
""")
run("""
class P(Protocol, Generic[T]): pass
p(mro(P), P.__bases__, P[int])
""")
run("""
class P(Generic[T], Protocol): pass
p(mro(P), P.__bases__, P[int])
""")
run('class P(abc.ABC, Protocol): pass')
run("""
class P(Protocol): pass
class A(P, abc.ABC): pass
p(mro(A), type(A))
""")
run("""
class P(Protocol): pass
class A(abc.ABC, P): pass
p(mro(A), type(A))
""")
run("""
class P(Protocol):
 def f(s): pass
class A(P):
 def __init__(s): super().__init__(); s.a = 1
p(vars(A()))
""")
run("""
class P(Protocol): pass
class B:
 def __init__(s): p("B")
class A(P, B):
 def __init__(s): super().__init__()
A()
""")
run("""
class P(Protocol): pass
class A(P, Exception): pass
p(A(1).args)
try: raise A()
except P: pass
""")
run('p(isinstance(1, (SupportsFloat, SupportsInt)), isinstance(int, SupportsInt), isinstance(None, SupportsInt))')
run('p(issubclass(1, SupportsInt))')
run('p(typing.Protocol.__class__, typing.Generic.__class__, Protocol.__mro__, Protocol.__bases__, type(Protocol).__mro__)')
run('p(type(Iterable).__instancecheck__(Iterable, []), Iterable.__instancecheck__([]), Iterable.__subclasscheck__(list), List.__instancecheck__(1))')
run('p(Iterable.__subclasshook__(list))')
run('p(Iterable.register, Iterable.__abstractmethods__)')
run('p(Iterable is cabc.Iterable, Iterable == cabc.Iterable, Hashable is cabc.Hashable, Sized == cabc.Sized, Callable is callable)')
run('p(type(typing.Iterable), type(Iterable).__name__, type(type(Iterable)), type(cabc.Iterable), Iterable.__class__.__bases__)')
run('p(Iterable.__mro__)')
run('p(List.mro())')
run('p("__instancecheck__" in vars(type(Iterable)), hasattr(Iterable, "__instancecheck__"), hasattr(type(Iterable), "__subclasscheck__"))')
run('p(type(Iterable).__instancecheck__.__qualname__, type(Iterable).__instancecheck__.__module__)')
run('p(issubclass(Iterable, Iterable), issubclass(cabc.Iterator, Iterable), issubclass(Iterator, Iterable), issubclass(Tuple, Sequence))')
run('p(issubclass(type, Type), issubclass(Type, Type), issubclass(Callable, Callable), issubclass(types.FunctionType, Callable))')
run('p(issubclass(Any, int))')
run('p(issubclass(T, int))')
run('p(issubclass(None, Optional[int]))')
run('p(issubclass(Optional[int], Optional[int]))')
run('p(issubclass(List[int], object))')
run('p(issubclass(List[int], cabc.Sequence))')
run('p(issubclass(List, cabc.Sequence))')
run('p(issubclass(Literal[1], Enum))')
run("""
class A(Generic[T]): pass
class B(A[int]): pass
p(issubclass(B, A)); p(issubclass(B, A[int]))
""")
run("""
class A(Generic[T]): pass
p(isinstance(A[int](), A[int]))
""")
run("""
class A(Generic[T]): pass
p(isinstance(A[int], A), A[int] is A, A[int]().__class__ is A, A[int].__name__)
""")
run("""
try: 1 / 0
except Union[KeyError, ZeroDivisionError]: p("ok")
""")
run("""
try: 1 / 0
except KeyError | ZeroDivisionError: p("ok")
""")
run("""
class A(List[T]):
 def __init__(s, *a): super().__init__(a)
p(A[int](1, 2), A(1), isinstance(A(), List), type(A[int]()), A.__mro__)
""")
run("""
class A(Generic[T]):
 def __init__(s): super().__init__()
 def __getattr__(s, n): return n
 def __setattr__(s, n, v): p("set", n)
A[int]()
""")
run("""
class A(Generic[T]):
 def __init_subclass__(c): pass
class B(A[T]): pass
p(B.__parameters__, B[int])
""")
run("""
class M(type):
 def __getitem__(c, i): return "meta"
class A(Generic[T], metaclass=M): pass
p(A[int])
""")
run("""
class M(type):
 def __new__(m, n, b, d): p(n, b, d.get("__orig_bases__")); return super().__new__(m, n, b, d)
class A(List[int], metaclass=M): pass
""")
run("""
def f(x: "T", y: List["Plain"] = None) -> Optional["Plain"]: pass
p(f.__annotations__, get_type_hints(f))
""")
run("""
class A:
 x: Optional[int] = None
 y: List[str]
for k, v in A.__annotations__.items(): p(k, v, type(v).__name__, isinstance(v, type), getattr(v, "__origin__", None))
""")
run("""
@functools.lru_cache()
def f(x: int) -> "Plain": pass
p(get_type_hints(f))
""")
run("""
class A(Enum):
 X: int = 1
class B(Generic[T], abc.ABC):
 x: T
p(get_type_hints(A), get_type_hints(B), get_type_hints(Plain)); p(get_type_hints(B[int]))
""")
run("""
x: int = 1
p(get_type_hints(sys.modules[__name__]))
""")
run("""
Json = Union[int, List["Json"]]
def f(x: Json): pass
p(get_type_hints(f), Json)
""")
run("""
def f(x: 5, y: [int]): pass
p(get_type_hints(f))
""")
run("""
def f(x: "5"): pass
p(get_type_hints(f))
""")
run("""
def f(x: "a b"): pass
p(get_type_hints(f))
""")
run("""
def f(x: Callable[["Plain"], "Plain"], y: Tuple["Plain", ...], z: Type["Plain"]): pass
p(get_type_hints(f))
""")
run('p(List[int].copy_with((str,)))')
run('p(Optional[int].__args__ == (int, type(None)), Union[(int, str)], Union[tuple([int])], Tuple[(int,) * 2], Literal[tuple("ab")])')
run('p(repr(Callable[[], None]), Callable[[None], List[None]], Dict[None, None].__args__, Type[None], Tuple[None])')
run('p(Literal[True, 1], Literal[None], Literal[b"a", -1], Optional[Literal["a"]], Union[Literal[1], Literal[2]], Literal[1] | Literal[True])')
run('p(List[int]([1]))')
run('p(Iterable[int]())')
run('p(Counter[str]("aa"), typing.OrderedDict[str, int](a=1), Deque[int]([1]))')
run('p(List.append, Dict.fromkeys("a"), List[int].__origin__([1]))')
run('p(isinstance(1, Annotated[int, "a"].__origin__), Annotated[List[int], 1].__origin__, get_origin(Annotated[List[int], 1]) is Annotated, Annotated[int, []], Annotated[int, 1] | None)')
run("""
type A = int
type B[T] = list[T]
p(isinstance(A, TypeAliasType), A == int, B[int].__value__, get_args(B[int]), get_origin(B[int]), Optional[A], List[A], list[A], A | str); isinstance(1, A | str)
""")
run("""
type A = int
A()
""")
run("""
type A = int
issubclass(A, int)
""")
run("""
class A[T](list[T]): pass
class B[T](Protocol): pass
p(mro(A), A[int], A.__orig_bases__, mro(B), B[int], B.__orig_bases__)
""")
run('class A[T](Generic[T]): pass')
run("""
class A[T](NamedTuple):
 x: T
class B[T](TypedDict):
 x: T
@dataclass
class D[T]:
 x: "T"
p(A[int](1), B[int], get_type_hints(D), D[int](1))
""")
run("""
def f[T](x: T): return isinstance(x, T)
f(1)
""")
run("""
def f[T: int, **P, *Ts](): pass
p([type(t) for t in f.__type_params__], f.__type_params__, f.__type_params__[1].__bound__, f.__type_params__[0].__covariant__)
""")
run('p(NewType("A", List[int])([1]), NewType("A", int).__qualname__, type(NewType), NewType("A", int).__class__)')
run('p(sys.modules["typing"] is typing, "collections.abc" in sys.modules, typing.__name__)')
run("""
class A:
 @property
 def __class__(s): p("read"); return int
for k in List, List[int]:
 try: issubclass(A(), k)
 except TypeError as e: p(e)
""")
