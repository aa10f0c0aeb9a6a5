# The library's tools for classes, used together and on unusual classes.
import sys
import abc, collections, collections.abc, contextlib, copy, enum, functools, inspect, io, numbers, operator, types, typing, weakref
from fractions import Fraction
from pathlib import PurePosixPath
from unittest.mock import MagicMock, Mock, create_autospec, patch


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


with case("a number of one's own"):
    class Half(numbers.Rational):
        numerator, denominator = 1, 2
    Half.__abstractmethods__ = frozenset()
    show(lambda: (float(Half()), complex(Half()), Half().imag, Fraction(Half())))
    show(lambda: bool(Half()))
    show(lambda: hash(Half()))
    show(lambda: Half() - 1)
    show(lambda: sorted(numbers.Integral.__abstractmethods__))
    show(lambda: numbers.Real())
    show(lambda: (Fraction(1, 2) == 0.5, Fraction(3, 2) + 1, Fraction("1/3"), Fraction(True), Fraction(1, 2) < 1, hash(Fraction(2))))
    show(lambda: Fraction(1, 2) + "a")
    show(lambda: Fraction(1.5, 2))
    show(lambda: Fraction(float("nan")))
    show(lambda: setattr(Fraction(1), "numerator", 2))
    class Mine(Fraction): pass
    show(lambda: (Mine(1, 2), type(Mine(1, 2) + 1), type(-Mine(1))))

with case("abstract members"):
    class A(abc.ABC):
        @property
        @abc.abstractmethod
        def p(self): pass
        @p.setter
        def p(self, value): pass
        @staticmethod
        @abc.abstractmethod
        def s(): pass
        cached = functools.lru_cache()(abc.abstractmethod(lambda self: 1))
        partial = functools.partialmethod(abc.abstractmethod(lambda self: 1))
        mock = Mock()
        wrapped = functools.wraps(abc.abstractmethod(lambda self: 1))(lambda self: 2)
        generated = contextlib.contextmanager(abc.abstractmethod(lambda self: 1))
    show(lambda: sorted(A.__abstractmethods__))
    show(lambda: A())
    class E(enum.Enum, metaclass=type("Meta", (abc.ABCMeta, enum.EnumMeta), {})):
        X = 1
        @abc.abstractmethod
        def m(self): pass
    show(lambda: (E.X, E.__abstractmethods__))
    show(lambda: abc.ABC.__subclasshook__(int))
    show(lambda: abc.ABC.register(int) and isinstance(1, abc.ABC))

with case("enumerations with a metaclass"):
    class Meta(enum.EnumMeta):
        def __getitem__(cls, name): return super().__getitem__(name.upper())
        def __contains__(cls, item): return item in cls._value2member_map_
        def __getattribute__(cls, name):
            value = super().__getattribute__(name)
            return value.value if isinstance(value, enum.Enum) else value
    class A(enum.Enum, metaclass=Meta):
        X = 1
    show(lambda: (A["x"], 1 in A, A.X, A(1)))
    class Adding(enum.EnumMeta):
        def __new__(meta, name, bases, body):
            body["EXTRA"] = 99
            return super().__new__(meta, name, bases, body)
    class B(enum.Enum, metaclass=Adding):
        X = 1
    show(lambda: list(B))
    class Ordered(enum.Enum):
        LOW = 1
        HIGH = 2
        def __eq__(self, other): return self.value == getattr(other, "value", other)
    show(lambda: Ordered.LOW == 1)
    show(lambda: hash(Ordered.LOW))
    show(lambda: Ordered(1))
    @functools.total_ordering
    class Rank(enum.Enum):
        A = 1
        B = 2
        def __lt__(self, other): return self.value < other.value
    show(lambda: (Rank.A <= Rank.B, sorted([Rank.B, Rank.A]), max(Rank)))
    class Lower(enum.Enum):
        def _generate_next_value_(name, start, count, last): return name.lower()
    class Names(Lower):
        A = enum.auto()
    show(lambda: (Names.A, Lower("More", "P Q").Q, type(vars(Lower)["_generate_next_value_"])))
    class Noisy:
        def __eq__(self, other):
            print("eq")
            return False
        def __hash__(self):
            print("hash")
            return id(self)
    class N(enum.Enum):
        A = Noisy()
        B = Noisy()

if sys.version_info >= (3, 7):
    with case("dataclasses and their neighbours"):
        from dataclasses import FrozenInstanceError, asdict, dataclass, field, fields, replace
        @dataclass
        class Error(Exception):
            code: int
        show(lambda: (Error(1), Error(1).args, str(Error(code=2)), Error.__doc__))
        show(lambda: hash(Error(1)))
        @dataclass
        class WithProperty:
            x: int
            @property
            def x(self): return 1
        show(lambda: WithProperty(1))
        show(lambda: type(fields(WithProperty)[0].default))
        @dataclass
        class WithFunction:
            f: typing.Callable = len
            g: typing.Callable = lambda self=None: self
        show(lambda: WithFunction().g())
        show(lambda: WithFunction.__doc__[:40])
        class Color(enum.Enum):
            RED = 1
        @dataclass(order=True)
        class Tagged:
            color: Color = Color.RED
            tags: typing.Tuple[str, ...] = ()
            maybe: typing.Optional["Tagged"] = None
        show(lambda: (Tagged.__doc__, asdict(Tagged())))
        @dataclass
        class Twice:
            x: int = field(default=1)
        show(lambda: dataclass(Twice)())
        @dataclass
        class Listed(list):
            name: str
        show(lambda: (Listed("a"), asdict(Listed("a")), Listed("a") == []))
        class Plain:
            x: int = 1
        @dataclass
        class Child(Plain):
            x: int
        show(lambda: Child())
        show(lambda: inspect.getdoc(Child))
        show(lambda: copy.copy(fields(Child)[0]).name)
        show(lambda: inspect.getmembers(Child, lambda each: isinstance(each, str)))

with case("weak references"):
    class A: pass
    a = A()
    table = weakref.WeakKeyDictionary({a: 1})
    values = weakref.WeakValueDictionary(k=a)
    show(lambda: (table[a], list(table.values()), values["k"] is a, len(values), a in weakref.WeakSet([a])))
    show(lambda: (table == table, type(table).get.__qualname__, type(values).__name__, table.pop(a), values.pop("z", 1)))
    show(lambda: weakref.ref(1))
    show(lambda: isinstance(weakref.proxy(a), A))
    show(lambda: hash(weakref.proxy(a)))

with case("copying containers of the library"):
    for each in (collections.OrderedDict(a=[1]), collections.defaultdict(list, a=[1]), collections.Counter("a"), collections.deque([[1]], 2), collections.ChainMap({1: [2]}), collections.UserList([[1]]), collections.UserString("a"), functools.partial(max, [1])):
        show(lambda: (copy.copy(each), copy.deepcopy(each)))
    class Point(typing.NamedTuple):
        x: list
    show(lambda: copy.deepcopy(Point([1])))

with case("dispatch on ABCs"):
    @functools.singledispatch
    def kind(x): return "object"
    for cls in collections.abc.Sized, collections.abc.Sequence, collections.abc.Mapping, numbers.Number, type(None):
        kind.register(cls, lambda x, cls=cls: cls.__name__)
    show(lambda: [kind(each) for each in ([], "", {}, set(), 1, None, collections.UserList(), collections.deque(), Mock(spec=list), int)])

with case("mocks of classes"):
    class Service:
        def __call__(self, x): pass
        def __len__(self): return 1
        @property
        def p(self): return 1
        class Inner:
            def m(self, a): pass
    m = create_autospec(Service, instance=True)
    show(lambda: m())
    show(lambda: (len(m), type(m.p).__name__))
    show(lambda: m.Inner().m())
    show(lambda: isinstance(MagicMock(), collections.abc.Iterable))
    show(lambda: isinstance(Mock(), collections.abc.Iterable))
    show(lambda: issubclass(MagicMock, collections.abc.Sized))
    show(lambda: type(Mock()) is type(Mock()))
    show(lambda: inspect.isclass(Mock(spec=type)))
    show(lambda: inspect.isfunction(Mock(spec=lambda: 0)))
    m = Mock()
    m.a.b(1)
    m().c(2)
    show(lambda: m.mock_calls)
    show(lambda: m.a.b.assert_called_with(2), worded=False)
    show(lambda: m().c.assert_not_called())
    show(lambda: m.return_value.assert_called_once())
    show(lambda: m.assert_any_call(7))
    show(lambda: m.assert_has_calls([m.mock_calls[0]]))
    show(lambda: m.a.assert_called_once_with())

with case("streams"):
    class Upper(io.TextIOBase):
        def write(self, text): return len(text)
    show(lambda: (Upper().write("ab"), Upper().writable(), isinstance(Upper(), io.IOBase)))
    show(lambda: io.StringIO("a\nb").readlines())
    show(lambda: io.StringIO(1))
    show(lambda: io.BytesIO("a"))
