# Corners of typing: records, protocols, generics and the functions that read hints.
import sys
import abc, collections, collections.abc, copy, typing
from typing import *
T, U = TypeVar("T"), TypeVar("U")


class case:
    """Prints the error that ends its block, and goes on."""

    def __init__(self, title, worded=True):
        self.worded = worded
        print("#", title)

    def __enter__(self): pass

    def __exit__(self, kind, error, traceback):
        if kind:
            print(kind.__name__, repr(str(error)) if self.worded else "")
        return True


def show(compute, worded=True):
    try:
        print(repr(compute()))
    except Exception as error:
        print(type(error).__name__, repr(str(error)) if worded else "")


with case("the functional NamedTuple"):
    for fields in {"name": str}, [("x", int), ("x", str)], "x y", ["ab"], ["x"], [("x", 1)], [("x", "int")], iter([("x", int)]), [("_x", int)], [(1, int)], []:
        show(lambda: NamedTuple("Row", fields)._fields, worded=False)
    show(lambda: NamedTuple("Row", [("x", int)]).__annotations__)
    show(lambda: list(vars(NamedTuple("Row", [("x", int)]))))
    show(lambda: NamedTuple("Row", [("x", int)]).__new__.__defaults__)
    show(lambda: NamedTuple("Row", x=int)._fields, worded=False)

with case("NamedTuple classes"):
    class P(NamedTuple):
        "Doc."
        x: int
        y: "str" = "a"
        z = 3
        def m(self): return self.x
        def __repr__(self): return "own"
    show(lambda: (P(1), P.z, P(1).m(), P.__doc__, P.__annotations__, P.__mro__, P._field_defaults))
    show(lambda: isinstance(P(1), NamedTuple))
    show(lambda: issubclass(P, NamedTuple))
    class Q(P):
        w: int = 1
    show(lambda: (Q._fields, Q(1).w))
    def record(text):
        scope = dict(globals())
        exec(text.replace(";", "\n "), scope)
        return scope["A"]
    show(lambda: record("class A(NamedTuple):;x: ClassVar[int] = 1"), worded=False)
    show(lambda: record("class A(NamedTuple):;_x: int"))
    show(lambda: record("class A(NamedTuple):;x: int;def __init__(self): pass"))
    show(lambda: record("class A(NamedTuple, abc.ABC):;x: int"))
    show(lambda: record("class A(dict, NamedTuple):;x: int"))
    show(lambda: record("class A(NamedTuple, Generic[T]):;x: T")[int](1))
    show(lambda: record("class A(NamedTuple):;pass")())
    show(lambda: record("class A(NamedTuple):;x: int = [];y: None = 1").__annotations__)

if sys.version_info >= (3, 8):
    with case("TypedDict"):
        class M(TypedDict, total=False):
            a: int
        class N(M):
            b: "str"
        show(lambda: (N(a=1), type(N(a=1)), N.__mro__, N.__annotations__, N.__total__, sorted(N.__required_keys__)))
        show(lambda: isinstance({}, N))
        show(lambda: TypedDict("A", [("a", int)]).__annotations__)
        show(lambda: TypedDict("A", {"a": 1}).__annotations__, worded=False)
        show(lambda: TypedDict("A", {}).__annotations__)
        show(lambda: TypedDict("A", {"a": None}, total=False).__annotations__)
        show(lambda: N(1))
        show(lambda: get_type_hints(N))
        with case("mixed"):
            class O(M, dict): pass
        with case("default"):
            class D(TypedDict):
                a: int = 1
                def m(self): pass
            print(D(), D.a)

if sys.version_info >= (3, 8):
    with case("protocols"):
        class Getter:
            def __get__(self, instance, owner): raise RuntimeError("no")
        with case("a getter that raises"):
            @runtime_checkable
            class P(Protocol):
                member = Getter()
            show(lambda: isinstance(1, P))
        @runtime_checkable
        class Named(Protocol):
            name: str
        @runtime_checkable
        class Closes(Protocol):
            def close(self): ...
        class Plain(Protocol):
            def close(self): ...
        class Explicit(Plain): pass
        show(lambda: Plain())
        show(lambda: type(Explicit()))
        show(lambda: isinstance(Explicit(), Plain))
        show(lambda: issubclass(Explicit, Plain))
        show(lambda: isinstance(1, Explicit))
        show(lambda: issubclass(1, Closes))
        show(lambda: issubclass(1, Named))
        show(lambda: isinstance(1, Protocol))
        show(lambda: issubclass(Closes, Protocol))
        show(lambda: runtime_checkable(1))
        show(lambda: runtime_checkable(Explicit))
        show(lambda: isinstance(type("A", (), {"close": 1})(), Closes))
        show(lambda: isinstance(type("A", (), {"close": lambda: 1}), Closes))
        show(lambda: Closes.register(int) and isinstance(1, Closes))
        show(lambda: Named.register(int) and isinstance(1, Named))
        show(lambda: Protocol[int])
        show(lambda: Closes[int])
        show(lambda: Closes.__subclasshook__.__name__)
        show(lambda: Closes.__subclasshook__.__qualname__)
        show(lambda: Closes.__init__.__name__)
        show(lambda: list(vars(Closes)))
        class Static:
            @property
            def name(self): raise KeyError("k")
        show(lambda: isinstance(Static(), Named))
        class Meta(type):
            name = 1
        show(lambda: isinstance(Meta("A", (), {})(), Named))
        show(lambda: isinstance(Meta("A", (), {}), Named))
        with case("an init of its own"):
            class WithInit(Protocol):
                def __init__(self): print("init")
            class Child(WithInit): pass
            Child()
            WithInit()

with case("generics"):
    class Box(Generic[T]):
        def __init__(self): print(hasattr(self, "__orig_class__"))
    class Pair(Box[U], Generic[T, U]): pass
    show(lambda: (Box[int], Pair.__parameters__, Pair[int, str].__args__, Box[int]().__orig_class__, Pair.__orig_bases__))
    show(lambda: Box[int, str])
    show(lambda: Box[1])
    show(lambda: Box["A"])
    show(lambda: Box[None])
    show(lambda: Box[[int]])
    show(lambda: Box[...])
    show(lambda: Box[int][int])
    show(lambda: Box[List[T]][int])
    show(lambda: Box[int].__name__)
    show(lambda: Box[int] is Box[int])
    show(lambda: Box[int] == Box)
    show(lambda: Box[int].missing)
    show(lambda: Box[int].__missing__)
    show(lambda: isinstance(1, Box[int]))
    show(lambda: issubclass(Box[int], Box))
    show(lambda: Generic[int])
    show(lambda: Generic[T, T])
    show(lambda: copy.copy(Box[int]))
    show(lambda: Box.__class_getitem__(int))

with case("forms"):
    show(lambda: (Union[int], Union[int, None], Union[int, bool], Optional[Optional[int]], Union["A", int], Union[int, str] == Union[str, int]))
    show(lambda: Union[()])
    show(lambda: Union[1, 2])
    show(lambda: Optional[int, str])
    show(lambda: Optional[[int]])
    show(lambda: List[int, str])
    show(lambda: List[()])
    show(lambda: Dict[int])
    show(lambda: (Tuple[()], Tuple[int, ...], Callable[..., int], Callable[[], None], Type[int], List[None], List["A"]))
    show(lambda: Tuple[...])
    show(lambda: Tuple[int, ..., int])
    show(lambda: Callable[[int]])
    show(lambda: Union())
    show(lambda: Any())
    show(lambda: List())
    show(lambda: Deque())
    show(lambda: DefaultDict[int, int]())
    show(lambda: Sequence())
    show(lambda: Optional[int]())
    show(lambda: isinstance(1, Optional[int]))
    show(lambda: isinstance(1, Any))
    show(lambda: issubclass(int, Any))
    show(lambda: isinstance(1, T))
    show(lambda: isinstance(1, Union))
    show(lambda: isinstance(len, Callable))
    show(lambda: isinstance(int, Type))
    show(lambda: issubclass(List, list))
    show(lambda: issubclass(List, Sequence))
    show(lambda: List["not valid!"])
    show(lambda: List[int].__origin__)
    show(lambda: List.__origin__)
    show(lambda: List.__args__)
    show(lambda: List.append)
    show(lambda: hash(List[int]) == hash(List[int]))
    show(lambda: AnyStr.__constraints__)
    show(lambda: Text)
    if sys.version_info >= (3, 8): show(lambda: (Literal[1, 1], Literal[[1]], Literal["a"].__args__, Final[int], Literal[None] == Literal[None]))
    if sys.version_info >= (3, 9): show(lambda: (Annotated[int, "m"], Annotated[T, 1][int], Annotated[int, []], Annotated[int, 1]("3"), get_args(Annotated[int, 1])))
    if sys.version_info >= (3, 9): show(lambda: isinstance(1, Annotated[int, 1]))
    if sys.version_info >= (3, 9): show(lambda: Annotated[int, 1].real)

with case("type variables"):
    show(lambda: (T, TypeVar("A", covariant=True), TypeVar("A", bound="int").__bound__, TypeVar("A", int, str).__constraints__, T.__module__))
    show(lambda: TypeVar("A", covariant=1).__covariant__)
    show(lambda: TypeVar("A", bound=1).__bound__)
    show(lambda: TypeVar(name="A"))
    show(lambda: TypeVar(), worded=False)
    show(lambda: T())
    show(lambda: T[int])
    show(lambda: setattr(T, "x", 1))

    show(lambda: TypeVar("A", default=int).__default__, worded=False)
    show(lambda: NewType("Id", int)(1))
    show(lambda: NewType("Id", int).__supertype__)
    show(lambda: isinstance(1, NewType("Id", int)))
    show(lambda: NewType("Id", int)(), worded=False)

if sys.version_info >= (3, 11):
    with case("ParamSpec and TypeVarTuple"):
        P, Ts = ParamSpec("P"), TypeVarTuple("Ts")
        class Task(Generic[P, T]): pass
        class Row(Generic[Unpack[Ts]]): pass
        show(lambda: (Callable[P, T], Callable[Concatenate[int, P], T], P.args, Row[int, str], Row[()], Tuple[Unpack[Ts]]))
        show(lambda: ParamSpec("Q", int), worded=False)
        show(lambda: TypeVarTuple("Q", int, str), worded=False)
        show(lambda: TypeVarTuple("Q", bound=int), worded=False)

with case("reading hints"):
    class A:
        x: "int"
        y: ClassVar["str"]
        z: None
        def m(self, a: "A" = None, *b: List["A"]) -> "None": pass
    class B(A):
        x: str
    show(lambda: get_type_hints(B))
    show(lambda: get_type_hints(A.m))
    show(lambda: get_type_hints(A().m))
    show(lambda: get_type_hints(1))
    show(lambda: get_type_hints(len))
    show(lambda: get_type_hints(int))
    show(lambda: get_type_hints(A.m, {}))
    show(lambda: get_type_hints(A, include_extras=False))
    def odd(a: 1, b: "1", c: "a b"): pass
    show(lambda: get_type_hints(odd))
    if sys.version_info >= (3, 8): show(lambda: [(get_origin(each), get_args(each)) for each in (int, List, List[T], Callable, Callable[[int], str], Generic, Generic[T], ClassVar[int], ClassVar, Union, Tuple[()], Optional[int])])

with case("decorators"):
    @overload
    def f(x: int): ...
    show(lambda: f(1))
    @overload
    def f(x: str): ...
    def f(x): return x
    show(lambda: cast("nonsense", 1))
    show(lambda: final(1))
    show(lambda: TYPE_CHECKING)
    show(lambda: [isinstance(each, SupportsInt) for each in (1, "1", 1.5, 1j)])
    show(lambda: SupportsInt.__int__(1, 2), worded=False)
    show(lambda: IO.close(1, 2), worded=False)
