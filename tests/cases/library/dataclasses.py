# Options, errors and generated methods of dataclasses.
import sys
if sys.version_info < (3, 7):
    raise SystemExit
import abc, copy, dataclasses, inspect, typing
from collections import defaultdict, namedtuple
from dataclasses import *
from typing import Any, ClassVar, Generic, List, Optional, TypeVar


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


with case("the docstring"):
    @dataclass
    class Point:
        x: int
        y: List[str] = field(default_factory=list)
        z: "Point" = None
    show(lambda: type(vars(Point)["__doc__"]))
    show(lambda: Point.__doc__)
    class Child(Point): pass
    show(lambda: Child.__doc__)
    @dataclass(init=False)
    class NoInit:
        x: int
    show(lambda: NoInit.__doc__)
    @dataclass
    class Own:
        x: int
        def __init__(self, text: str): pass
    show(lambda: Own.__doc__)
    @dataclass(init=False)
    class Inherits(Point):
        w: int = 0
    show(lambda: Inherits.__doc__)
    @dataclass
    class WithNew:
        x: int
        def __new__(cls, *args): return super().__new__(cls)
    show(lambda: WithNew.__doc__)

with case("a default is printed for the docstring"):
    class Loud:
        def __repr__(self):
            print("repr")
            return "Loud"
    @dataclass
    class A:
        x: Loud = Loud()
    print("made")
    @dataclass
    class B:
        "Documented."
        x: Loud = Loud()

with case("frozen and mixed bases"):
    @dataclass
    class Loose: pass
    @dataclass(frozen=True)
    class Fixed: pass
    @dataclass
    class LooseX:
        x: int
    @dataclass(frozen=True)
    class FixedX:
        x: int
    for frozen in True, False:
        for bases in (Loose,), (Fixed,), (Loose, Fixed), (Fixed, Loose), (LooseX,), (FixedX,), (LooseX, FixedX), (Loose, FixedX):
            show(lambda: dataclass(frozen=frozen)(type("Both", bases, {})))

with case("annotations as strings"):
    Shared = ClassVar
    Only = InitVar
    for text in "ClassVar[int]", "Shared[int]", "typing.ClassVar[int]", "t.ClassVar[int]", " ClassVar", "Only[int]", "dataclasses.InitVar[int]", "x.InitVar", "KW_ONLY", "Optional[ClassVar[int]]", "typing . ClassVar", "a.typing.ClassVar", "'ClassVar[int]'", "", "dataclasses.ClassVar":
        show(lambda: [f.name for f in fields(dataclass(type("A", (), {"__annotations__": {"x": text}, "x": 1})))])

with case("fields"):
    @dataclass
    class A:
        x: int = field(default=1, metadata={"a": 1}, repr=False)
        y: ClassVar[int] = 2
        z: InitVar[int] = 3
    f = fields(A)[0]
    show(lambda: (f.name, f.type, f.default, f.init, f.repr, f.hash, f.compare, f.metadata))
    show(lambda: [each._field_type for each in A.__dataclass_fields__.values()])
    show(lambda: repr(f).split("default_factory")[0])
    show(lambda: repr(f).split(",init=")[1])
    show(lambda: A.__dataclass_params__)
    show(lambda: f.doc)
    show(lambda: f.kw_only)
    show(lambda: A.__dataclass_fields__["y"].kw_only is MISSING)
    show(lambda: field(metadata=[]).metadata)
    show(lambda: field(metadata={}).metadata)
    show(lambda: field(doc="text").doc, worded=False)
    show(lambda: field(kw_only=True).kw_only)
    show(lambda: field(1), worded=False)
    show(lambda: Field[int])
    show(lambda: list(vars(A)))
    show(lambda: A.__init__.__annotations__)
    show(lambda: inspect.signature(A))
    show(lambda: inspect.signature(A.__init__))
    show(lambda: A.__init__.__defaults__)
    show(lambda: [(m.__qualname__, m.__module__) for m in (A.__init__, A.__eq__, A.__repr__)])
    show(lambda: A.__eq__(A(), other=A()))
    show(lambda: A().__eq__(), worded=False)
    show(lambda: InitVar[int])
    show(lambda: InitVar[List[int]])
    show(lambda: InitVar["int"])

with case("clashes with written methods"):
    def make(body, **options):
        return dataclass(**options)(type("A", (), {"__annotations__": {"x": int}, **body}))
    nothing = lambda *args: None
    show(lambda: make({"__lt__": nothing}, order=True))
    show(lambda: make({"__setattr__": nothing}, frozen=True))
    show(lambda: make({"__hash__": nothing}, unsafe_hash=True))
    show(lambda: make({"__eq__": nothing}).__hash__)
    show(lambda: make({"__eq__": nothing}, frozen=True).__hash__.__name__)
    show(lambda: make({"__init__": nothing}).__init__ is nothing)
    show(lambda: make({"__repr__": nothing}).__repr__ is nothing)
    show(lambda: make({}, order=True, eq=False))
    show(lambda: make({}, weakref_slot=True))
    show(lambda: make({}, slots=True, weakref_slot=True).__slots__)
    show(lambda: make({}, slots=True).__slots__)
    show(lambda: make({}, colour=True), worded=False)
    show(lambda: make({"__annotations__": {"x": ClassVar[int]}, "x": field(default_factory=list)}))
    show(lambda: make({"__annotations__": {"x": InitVar[int]}, "x": field(default_factory=list)}))
    show(lambda: make({"x": []}))
    show(lambda: make({"x": bytearray()}))
    if sys.version_info >= (3, 10): show(lambda: make({"__annotations__": {"x": ClassVar[int]}, "x": field(default=1, kw_only=True)}))
    if sys.version_info >= (3, 10): show(lambda: make({"__annotations__": {"a": KW_ONLY, "b": KW_ONLY}}))
    show(lambda: dataclass(cls=int), worded=False)
    show(lambda: dataclass(type("A", (), {}), True), worded=False)

with case("replace"):
    @dataclass
    class A:
        x: int
        y: int = field(init=False, default=0)
        z: InitVar[int] = 1
    @dataclass
    class B:
        z: InitVar[int]
    show(lambda: replace(A(1), y=2))
    show(lambda: replace(A(1), w=2, z=1))
    show(lambda: replace(B(1)))
    show(lambda: replace(A, x=1))
    if sys.version_info >= (3, 13): show(lambda: copy.replace(A(1), x=3))
    if sys.version_info >= (3, 13): show(lambda: A.__replace__.__name__)

with case("asdict"):
    Pair = namedtuple("Pair", "a b")
    @dataclass
    class A:
        x: Any
    show(lambda: asdict(A(defaultdict(list, a=[A(1)]))))
    show(lambda: astuple(A(defaultdict(list, a=[A(1)]))))
    show(lambda: asdict(A(Pair(A(1), {2}))))
    show(lambda: asdict(A(A)))
    show(lambda: asdict(A(A(1)), dict_factory=list))
    show(lambda: astuple(A(A(1)), tuple_factory=list))
    show(lambda: asdict(A))
    show(lambda: asdict(1))
    show(lambda: fields(1))
    class Anything:
        def __getattr__(self, name): return name
    show(lambda: is_dataclass(Anything()))
    class Nothing:
        __dataclass_fields__ = None
    show(lambda: is_dataclass(Nothing))
    T = TypeVar("T")
    @dataclass
    class Box(Generic[T]):
        item: T
    show(lambda: is_dataclass(Box[int]))
    show(lambda: Box[int](1))

with case("make_dataclass"):
    show(lambda: make_dataclass("Row", ["x"], module="rows"))
    show(lambda: make_dataclass("Row", ["x", ("y", int), ("z", int, 3)]).__doc__)
    show(lambda: make_dataclass("Row", ["x"]).__annotations__)
    show(lambda: fields(make_dataclass("Row", ["x"]))[0].type)
    show(lambda: make_dataclass("Row", ["x", "x"]))
    show(lambda: make_dataclass("Row", ["class"]))
    show(lambda: make_dataclass("Row", ["a b"]))
    show(lambda: make_dataclass("Row", [("a",)]))
    show(lambda: make_dataclass("Row", [1]))
    show(lambda: make_dataclass("Row", ["x"], colour=1), worded=False)
    show(lambda: make_dataclass("Row", ["x"], namespace={"__module__": "m"}))
    show(lambda: make_dataclass("Row", ["x"], decorator=lambda cls, **options: sorted(options)), worded=False)
    show(lambda: list(vars(make_dataclass("Row", [("x", int, 1)], namespace={"y": 2}))))

with case("comparing"):
    class Odd:
        def __eq__(self, other):
            print("eq")
            return "yes"
    @dataclass(order=True)
    class A:
        x: Any
        y: Any = 0
    show(lambda: A(Odd()) == A(Odd()))
    show(lambda: A(0, Odd()) == A(0, Odd()))
    nan = float("nan")
    show(lambda: A(nan) == A(nan))
    show(lambda: A(1) < 1)
    show(lambda: A(1) < A("a"))
    show(lambda: A(1) >= A(1))
    a = A(1)
    a.x = a
    show(lambda: a)
    @dataclass
    class Empty: pass
    show(lambda: Empty() == Empty())

with case("frozen"):
    @dataclass(frozen=True)
    class A:
        x: int
        y: int = field(default=0, init=False)
    class B(A): pass
    show(lambda: setattr(A(1), "z", 1))
    show(lambda: setattr(B(1), "z", 1))
    show(lambda: delattr(B(1), "x"))
    show(lambda: vars(A(1)))
    show(lambda: hash(A(1)) == hash((1, 0)))
    show(lambda: copy.deepcopy(A(1)))
    show(lambda: A(1).__setattr__(name="x", value=1))
    show(lambda: A(1).__setattr__("x"), worded=False)

if sys.version_info >= (3, 10):
    with case("slots"):
        class Base:
            __slots__ = "x"
        @dataclass(slots=True)
        class A(Base):
            x: int
            y: int = 1
        show(lambda: A.__slots__)
        show(lambda: list(vars(A)))
        show(lambda: A(1))
        class Long:
            __slots__ = "xy"
        @dataclass(slots=True)
        class B(Long):
            x: int
            xy: int
        show(lambda: B.__slots__)
        @dataclass(slots=True, frozen=True)
        class C:
            x: int
            def __getstate__(self): return [5]
        show(lambda: copy.copy(C(1)))
        show(lambda: list(vars(C)))
        show(lambda: setattr(C(1), "z", 1))
        @dataclass(slots=True)
        class D:
            def hello(self): return super().__repr__()[:3]
        show(lambda: D().hello())

if sys.version_info >= (3, 10):
    with case("keyword-only"):
        @dataclass
        class A:
            x: int = 0
            _: KW_ONLY
            y: int
            z: InitVar[int] = field(default=2, kw_only=False)
            def __post_init__(self, z): print(z)
        show(lambda: A(y=1))
        show(lambda: A(1, 2, 3))
        show(lambda: A.__match_args__)
        show(lambda: A.__doc__)
        show(lambda: A.__init__.__annotations__)

with case("descriptors and odd names"):
    class Checked:
        def __set_name__(self, owner, name): self.name = "_" + name
        def __get__(self, instance, owner):
            print("get", instance is None)
            return 7 if instance is None else getattr(instance, self.name)
        def __set__(self, instance, value): setattr(instance, self.name, value)
    @dataclass
    class A:
        x: int = Checked()
    show(lambda: A())
    @dataclass
    class B:
        self: int
        object: int = 1
        _fields_: list = field(default_factory=list)
    show(lambda: B(1))
    show(lambda: B(self=2))
    show(lambda: B())

with case("abstract and inherited"):
    class Shape(abc.ABC):
        @abc.abstractmethod
        def __repr__(self): ...
    @dataclass
    class Square(Shape):
        side: int
    show(lambda: Square(1))
    @dataclass
    class Base:
        x: int = 1
        y: int = 2
    @dataclass
    class Child(Base):
        x: str = "a"
        y = 5
    show(lambda: Child())
    with case("order"):
        @dataclass
        class Bad(Base):
            z: int

with case("what a metaclass sees"):
    class Meta(type):
        def __setattr__(cls, name, value):
            print("set", name)
            super().__setattr__(name, value)
    @dataclass(order=True, frozen=True)
    class A(metaclass=Meta):
        x: int = field(default=1)
