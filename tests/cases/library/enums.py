# Members, flags, mixins and the functional form of enumerations.
import sys
import copy, enum, inspect
from enum import Enum, EnumMeta, Flag, IntEnum, IntFlag, auto, unique
class Color(Enum):
    RED = 1
    GREEN = 2
    ROUGE = 1
class Perm(Flag):
    R = 4
    W = 2
    X = 1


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


with case("auto"):
    show(lambda: hasattr(auto(), "value"))
    show(lambda: auto(3).value)
    one = auto()
    class A(Enum):
        X = one
        Y = one
        Z = 10
        W = auto()
    show(lambda: (list(A), one.value))
    class B(Enum):
        X = "a"
        Y = auto()
    show(lambda: list(B))

with case("auto after other values"):
    class A(Enum):
        X = 5
        Y = 2
        Z = auto()
    show(lambda: list(A))
    class B(Enum):
        X = (1, 2)
        Y = auto()
    show(lambda: list(B))

with case("many members"):
    Big = Enum("Big", [("M%d" % n, auto()) for n in range(2000)])
    show(lambda: (len(Big), Big.M1999))
    Big = Enum("Big", ["M%d" % n for n in range(2000)])
    show(lambda: (len(Big), Big.M1999))

with case("calling the class"):
    show(lambda: Color(1, None))
    show(lambda: Color(1, names=None))
    show(lambda: Color(value=1))
    show(lambda: Color(3))
    show(lambda: Color(1, 2))
    show(lambda: Color(1, 2, 3), worded=False)
    show(lambda: Color("A", "x y"))
    show(lambda: Color(1, module="m"))
    show(lambda: Color([]))
    show(lambda: Color["BLUE"])
    show(lambda: Color.BLUE)
    show(lambda: Color.RED.GREEN)
    show(lambda: Color.name)
    show(lambda: Color.value)
    show(lambda: Color.RED.colour)
    show(lambda: Enum("A"), worded=False)
    show(lambda: list(Enum("A", "")))
    show(lambda: list(Enum("A", None)), worded=False)
    show(lambda: list(Enum("A", {"x": 1})))
    show(lambda: list(Enum("A", [("x", 1), ["y", 2]])))
    show(lambda: list(Enum("A", "x,y", start=5)))
    show(lambda: list(Enum("A", iter(["xy"]))))
    show(lambda: list(Enum("A", {"x", })))
    show(lambda: Enum("A", "x x"))
    show(lambda: Enum("A", "mro"), worded=False)
    show(lambda: Enum("A", "x", type=str).x)
    show(lambda: Enum("A", "x", type=int).x)
    show(lambda: Enum("A", "x", qualname="Q.A", module="m").__qualname__)
    show(lambda: Enum("A", 5))
    show(lambda: list(Flag("F", "a b c")))
    show(lambda: list(Flag("F", "a b c", start=4)))
    show(lambda: Flag("F", "a b", boundary=None))
    show(lambda: type("A", (Enum,), {}))

with case("a metaclass that forwards"):
    class Lenient(EnumMeta):
        def __call__(cls, value, names=None, **options):
            return super().__call__(value, names, **options)
    class A(Enum, metaclass=Lenient):
        RED = 1
    show(lambda: A(1))

with case("members"):
    show(lambda: list(Color.__members__.items()))
    show(lambda: setattr(Color.RED, "value", 3))
    show(lambda: setattr(Color.RED, "name", 3))
    show(lambda: delattr(Color.RED, "value"))
    show(lambda: setattr(Color, "RED", 3))
    show(lambda: delattr(Color, "RED"))
    show(lambda: Color.RED < Color.GREEN)
    show(lambda: 1 in Color)
    show(lambda: "RED" in Color)
    show(lambda: [] in Color)
    show(lambda: Perm.R in Color)
    show(lambda: dir(Color))
    show(lambda: dir(Color.RED))
    show(lambda: list(vars(Color.RED)))
    show(lambda: [name for name in vars(Color) if name[0] != "_"])
    show(lambda: list(vars(Color)))
    show(lambda: type(vars(Color)["RED"]))
    show(lambda: Color.__doc__)
    show(lambda: Color.RED.__reduce_ex__(2))
    show(lambda: copy.deepcopy(Color.RED) is Color.RED)
    show(lambda: bool(Enum("A", {"x": 0}).x))
    show(lambda: format(Color.RED, ">12"))
    show(lambda: Color._member_names_)
    show(lambda: Color._value2member_map_)
    show(lambda: unique(Color))
    show(lambda: inspect.getmembers(Color, lambda each: isinstance(each, Color)))

with case("missing"):
    class A(Enum):
        X = 1
        @classmethod
        def _missing_(cls, value):
            if value == "x": return cls.X
            if value == "bad": return 5
            if value == "key": raise KeyError(value)
            if value == "super": return super()._missing_(value)
    for value in "x", "bad", "key", "super", "other":
        try:
            print(A(value))
        except Exception as error:
            print(repr(error.args), type(error), type(error.__context__))
    show(lambda: "x" in A)

with case("bodies"):
    def body(text):
        scope = dict(globals())
        exec("class A(Enum):\n " + text.replace(";", "\n "), scope)
        return list(scope["A"].__members__.items())
    show(lambda: body("X = 1;X = 2"))
    show(lambda: body("X = 2;def X(self): pass"))
    show(lambda: body("_x_ = 1"))
    show(lambda: body("_x = 1;__y = 2;__z__ = 3;_ = 4;__ = 5;___ = 6;_a__ = 7;___b___ = 8"))
    show(lambda: body("_order_ = 'Y X';X = 1;Y = 2"))
    show(lambda: body("__order__ = 'Y X';X = 1;Y = 2"))
    show(lambda: body("_order_ = 'X Y';X = 1;Y = 1"))
    show(lambda: body("_ignore_ = 'T';T = 1;X = 2"))
    show(lambda: body("T = 1;_ignore_ = 'T'"))
    show(lambda: body("X = auto();def _generate_next_value_(*args): return 1"))
    show(lambda: body("X = 1;def _generate_next_value_(*args): return args;Y = auto()"))
    show(lambda: body("class B: pass;X = int"))
    show(lambda: body("X = [];Y = []"))
    show(lambda: body("X = 1;Y = 1.0;Z = True"))
    show(lambda: body("name = 1;value = 2"))
    show(lambda: body("mro = 1"), worded=False)
    show(lambda: body("X = None;Y = ..."))
    show(lambda: body("X = 1;Y = X + 1"))
    show(lambda: body("X = auto();Y = X + 1"))
    show(lambda: body("X = 1;def __init__(self): pass"))
    show(lambda: body("X = 1;def __init__(self, value): self.value = value"))
    show(lambda: body("X = 1;def __init__(self, value): self.name = value"))
    show(lambda: body("X = 1;def __init__(self, value): self._value_ = 9"))
    show(lambda: body("X = 1;def __new__(cls, value): return object.__new__(cls)"))
    show(lambda: body("X = 1;def __new__(cls, value): return super().__new__(cls, value)"), worded=False)
    show(lambda: body("X = 1;__slots__ = ()"))
    show(lambda: body("_value_ = 1"))
    show(lambda: body("_name_ = 1"))
    show(lambda: body("_repr_html_ = 1"))
    if sys.version_info >= (3, 11): show(lambda: body("X = enum.member(len);Y = enum.nonmember(1);Z = enum.member(auto())"))

with case("mixins"):
    class Text(str, Enum):
        A = "a"
        B = 1
    class Real(float, Enum):
        A = 1
    class Level(IntEnum):
        LOW = 1
        TEXT = "2"
    for each in Text.A, Text.B, Real.A, Level.LOW, Level.TEXT:
        show(lambda: (each, str(each), format(each), "%s" % each, each.value, f"{each:>8}"))
    show(lambda: Level.LOW + 1)
    show(lambda: Level(True))
    show(lambda: hash(Level.LOW))
    show(lambda: hash(Text.A) == hash("a"))
    show(lambda: IntEnum("A", {"x": "a"}))
    show(lambda: IntEnum("A", {"x": None}))
    show(lambda: Level.LOW.real)
    show(lambda: "LOW" in dir(Level))
    def derive(*bases):
        return EnumMeta("A", bases, EnumMeta.__prepare__("A", bases))
    show(lambda: derive(Enum, int))
    show(lambda: derive(Color))
    show(lambda: derive(bool, Enum))
    show(lambda: derive(IntEnum, Flag).__mro__)

with case("a plain mixin"):
    class Described:
        def __init__(self, *args): print("init", args)
        def __repr__(self): return "described"
        def __str__(self): return "text"
    class A(Described, Enum):
        X = 1, 2
    show(lambda: (A.X, str(A.X), format(A.X), A._member_type_))
    show(lambda: A.X.value)

with case("a plain mixin without a constructor"):
    class Described:
        def __repr__(self): return "described"
        def __str__(self): return "text"
    class A(Described, Enum):
        X = 1, 2
    show(lambda: (A.X, str(A.X), format(A.X), A._member_type_, A.X.value))

if sys.version_info >= (3, 7):
    with case("a plain mixin beside a data type"):
        class Described:
            def __repr__(self): return "described"
        class B(Described, int, Enum):
            X = 1
        show(lambda: (B.X, str(B.X), format(B.X), B._member_type_, B.X.value))

with case("a data type with a repr"):
    class Money(int):
        def __repr__(self): return "$%d" % int(self)
    class A(Money, Enum):
        X = 1
    show(lambda: (A.X, str(A.X), A.X.value))
    from collections import namedtuple
    class B(namedtuple("Pair", "a b"), Enum):
        X = 1, 2
    show(lambda: (B.X, B.X.a, B.X.value, B((1, 2))))
    class C(tuple, Enum):
        X = 1, 2
    show(lambda: (C.X, C.X.value))

if sys.version_info >= (3, 7):
    with case("a dataclass as the data type"):
        from dataclasses import dataclass, field
        @dataclass
        class Data:
            size: str
            legs: int = field(default=4, repr=False)
        class Pet(Data, Enum):
            DOG = "big", 4
            ANT = "small"
        show(lambda: (Pet.DOG, Pet.ANT.size, Pet.DOG.value, str(Pet.DOG)))

with case("a constructor of its own"):
    class Planet(Enum):
        EARTH = 5.9, 6.3
        def __init__(self, mass, radius): self.mass = mass
    class Coded(bytes, Enum):
        def __new__(cls, value, label):
            made = bytes.__new__(cls, [value])
            made._value_, made.label = value, label
            return made
        A = 1, "one"
    show(lambda: (Planet.EARTH, Planet.EARTH.mass, Planet((5.9, 6.3)), Coded(1), Coded.A.label))
    class Numbered(Enum):
        def __new__(cls):
            made = object.__new__(cls)
            made._value_ = len(cls.__members__) + 1
            return made
    class Child(Numbered):
        A = ()
        B = ()
    show(lambda: list(Child))

with case("flags"):
    show(lambda: (Perm.R | Perm.W, str(Perm.R | Perm.W), (Perm.R | Perm.W).name))
    show(lambda: (Perm(0), str(Perm(0)), ~Perm.R, ~Perm(0), Perm(-1), Perm(-8)))
    show(lambda: Perm(8))
    show(lambda: Perm(9))
    show(lambda: Perm(-9), worded=False)
    show(lambda: Perm("a"))
    show(lambda: Perm(1.0))
    show(lambda: Perm(1.5))
    show(lambda: Perm.R | 1)
    show(lambda: 1 in Perm.R)
    show(lambda: 3 in Perm)
    show(lambda: 8 in Perm)
    show(lambda: Perm.R | Perm.W in Perm)
    show(lambda: list(Perm.R | Perm.X))
    show(lambda: len(Perm(7)))
    show(lambda: dir(Perm.R))
    show(lambda: dir(Perm))
    show(lambda: list(vars(Perm)))

with case("flags with aliases and gaps"):
    for base in Flag, IntFlag:
        class A(base):
            NONE = 0
            R = 1
            W = 2
            RW = 3
            Z = 8
        show(lambda: list(A))
        show(lambda: (A(3), A(11), A(9), A(0), str(A(11)), A.NONE.name))
        show(lambda: (~A.R, ~A.RW, ~A.NONE, ~A(11), str(~A.R)))
        show(lambda: A(4))
        show(lambda: A(5))
        show(lambda: A(17))
        show(lambda: (A(-1), A(-2), A(-11)), worded=False)
        show(lambda: A(-40), worded=False)
        show(lambda: list(A(11)))
        show(lambda: A.R ^ A.RW)
        show(lambda: A.R | 16)
        show(lambda: format(A.R | A.Z))
        class B(base):
            A = 1
            MASK = 7
        show(lambda: (B(7), B.MASK & B.A))
        show(lambda: (B(3), B(2)))
        show(lambda: ~B.A)
        with case("negative"):
            class C(base):
                A = 1
                B = 2
                ALL = -1
            show(lambda: (C.ALL, C.A in C.ALL, list(C)))

with case("the boundary keyword"):
    class Mode(Flag, boundary=None):
        READ = 1
    show(lambda: Mode.READ)

if sys.version_info >= (3, 11):
    with case("boundaries"):
        for boundary in enum.STRICT, enum.CONFORM, enum.EJECT, enum.KEEP:
            class A(Flag, boundary=boundary):
                R = 1
                W = 2
            show(lambda: (boundary, A._boundary_))
            show(lambda: A(7))
            show(lambda: A(4))
            show(lambda: A(-7), worded=False)
            show(lambda: ~A.R)
        show(lambda: (Flag._boundary_, IntFlag._boundary_, list(enum.FlagBoundary)))

if sys.version_info >= (3, 11):
    with case("verify"):

if sys.version_info >= (3, 11):
    with case("StrEnum and ReprEnum"):
        class A(enum.StrEnum):
            X = auto()
            Y = "why"
        show(lambda: (A.X, str(A.X), A("why"), A.X.upper(), type(A.X.value), type(str(A.X))))
        show(lambda: enum.StrEnum("A", {"x": 1}))
        class B(float, enum.ReprEnum):
            X = 1
        show(lambda: (B.X, str(B.X), format(B.X)))
        class C(Enum):
            X = 1
            @enum.property
            def twice(self): return 2
        show(lambda: C.X.twice)
        show(lambda: C.twice)
        show(lambda: setattr(C.X, "twice", 1))
        show(lambda: delattr(C.X, "twice"))

with case("keywords and hooks"):
    class Base(Enum):
        def __init_subclass__(cls, **options):
            print(options, [name for name in vars(cls) if name[0] != "_"])
    with case("keyword"):
        class A(Base, colour="red"):
            X = 1
    class B(Base):
        X = 1

with case("a member shadows an attribute"):
    class Base(Enum):
        @property
        def label(self): return "label"
        def method(self): return "method"
    class A(Base):
        label = 1
        method = 2
        name = 3
        other = 4
    show(lambda: (A.label, A.method, A.name))
    show(lambda: (A.other.label, A.other.name, A.name.name))
    show(lambda: type(A.other.method))

with case("a base with its own printing"):
    class Base(Enum):
        def __str__(self): return self.name.lower()
    class A(int, Base):
        X = 1
    show(lambda: (A.X, str(A.X), format(A.X)))
    class B(IntEnum):
        X = 1
        def __str__(self): return "own"
    show(lambda: (str(B.X), format(B.X), format(B.X, "3")))
    class C(IntEnum):
        X = 1
        def __repr__(self): return "own"
    show(lambda: (str(C.X), format(C.X)))
