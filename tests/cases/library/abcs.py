# The abstract methods and mixin methods of the library's ABCs, and the containers built on them.
import sys
import abc, collections, copy, numbers, os
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, UserString, defaultdict, deque, namedtuple
from collections.abc import *
def loud(base, data, *names):
    def method(name):
        def call(self, *args):
            print(name, *args)
            return getattr(data, name)(*args)
        return call
    return type("Loud", (base,), {name: method(name) for name in names})()
MAPPING = "__getitem__", "__setitem__", "__delitem__", "__iter__", "__len__"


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


with case("abstract methods called through super"):
    show(lambda: Sized.__len__(1, 2), worded=False)
    show(lambda: Container.__contains__(1, x=2))
    show(lambda: Container.__contains__(1, item=2), worded=False)
    show(lambda: Mapping.__getitem__(1), worded=False)
    show(lambda: Mapping.__getitem__(1, 2))
    show(lambda: MutableSequence.insert(1, index=0, value=1))
    show(lambda: MutableSet.add(1, 2))
    show(lambda: Callable.__call__(1, 2, a=3))
    show(lambda: Generator.throw(None, ValueError))
    show(lambda: Generator.throw(None, ValueError, ValueError("a")))
    show(lambda: Coroutine.throw(None, ValueError))
    show(lambda: Coroutine.send(None, 1))
    show(lambda: AsyncIterator.__anext__(None).send(None))
    show(lambda: AsyncGenerator.asend(None, 1).send(None))
    show(lambda: AsyncGenerator.athrow(None, KeyError).send(None))
    show(lambda: numbers.Complex.__add__(1), worded=False)
    show(lambda: numbers.Real.__round__(1, ndigits=2))
    show(lambda: numbers.Integral.__pow__(1, 2, 3))
    show(lambda: os.PathLike.__fspath__(1, 2), worded=False)
    show(lambda: Iterable.__subclasshook__(C=list))
    show(lambda: Iterable.__subclasshook__(1))
    show(lambda: [f.__qualname__ for f in (Set.__le__, Set.__rand__, Sized.__subclasshook__, KeysView._from_iterable, numbers.Real.real.fget)])

with case("a borrowed hook"):
    class Mine(abc.ABC):
        __subclasshook__ = vars(Sized)["__subclasshook__"]
    show(lambda: issubclass(list, Mine))

with case("coroutines and async generators"):
    class C(Coroutine):
        def send(self, value): return super().send(value)
        def throw(self, typ, val=None, tb=None): return super().throw(typ, val, tb)
        def __await__(self): pass
    show(lambda: C().close())
    class G(AsyncGenerator):
        async def asend(self, value): return 1
        async def athrow(self, typ, val=None, tb=None): raise typ
    show(lambda: G().__anext__().send(None))
    show(lambda: G().aclose().send(None))

with case("mapping mixins"):
    m = loud(MutableMapping, {"a": 1, "b": 2}, *MAPPING)
    show(lambda: m.get("z"))
    show(lambda: m.pop("z"))
    show(lambda: m.pop("z", 1))
    show(lambda: m.setdefault("c", 3))
    show(lambda: m.popitem())
    show(lambda: m.update({"x": 1}, y=2))
    show(lambda: m.update([("p", 1)], other=2))
    show(lambda: m == {"a": 1})
    show(lambda: type(iter(m.items())).__name__)
    show(lambda: iter(m.values()).__qualname__)
    show(lambda: ("b", 2) in m.items())
    show(lambda: 2 in m.values())
    show(lambda: m.keys() & {"b"})
    show(lambda: m.clear())
    show(lambda: m.popitem())
    show(lambda: reversed(m))
    show(lambda: hash(m))
    show(lambda: MutableMapping.update(), worded=False)

with case("sequence mixins"):
    s = loud(MutableSequence, [1, 2, 3], "__getitem__", "__setitem__", "__delitem__", "insert", "__len__")
    show(lambda: s.index(3, -2))
    show(lambda: s.index(9))
    show(lambda: s.index(1, None))
    show(lambda: s.index(3, 0, -1))
    show(lambda: s.count(2))
    show(lambda: iter(s).__qualname__)
    show(lambda: s.reverse())
    show(lambda: s.remove(2))
    show(lambda: list(reversed(s)))
    show(lambda: s.extend(iter([7])))
    show(lambda: s.clear())

with case("set mixins"):
    class Bag(MutableSet):
        def __init__(self, items=()): self.items = list(dict.fromkeys(items))
        def __contains__(self, item):
            print("in", item)
            return item in self.items
        def __iter__(self): return iter(self.items[:])
        def __len__(self):
            print("len")
            return len(self.items)
        def add(self, item):
            print("add", item)
            self.items += [item] * (item not in self.items)
        def discard(self, item):
            print("discard", item)
            self.items = [each for each in self.items if each != item]
        def clear(self):
            print("clear")
            super().clear()
        def __repr__(self): return repr(self.items)
    show(lambda: Bag([1, 2]) <= Bag([1]))
    show(lambda: Bag([1]) < {1, 2})
    show(lambda: Bag([1, 2]) >= {1})
    show(lambda: Bag([1, 2]) ^ [2, 3])
    show(lambda: [2, 3] - Bag([1, 2]))
    show(lambda: Bag([1, 2]) & 1)
    b = Bag([1, 2])
    b ^= [2, 3]
    b &= [1]
    b ^= b
    b -= b
    show(lambda: b.pop())
    show(lambda: b.remove(1))

with case("abc helpers"):
    class A(abc.ABC):
        @abc.abstractproperty
        def p(self): pass
        @abc.abstractclassmethod
        def c(cls): pass
    show(lambda: sorted(A.__abstractmethods__))
    show(lambda: (abc.abstractproperty.__module__, abc.abstractproperty.__mro__))
    show(lambda: abc.abstractmethod(property(len)))
    show(lambda: abc.abstractmethod(classmethod(len)))
    show(lambda: A.register(1))
    show(lambda: A.register(object))
    show(lambda: A.register(A))
    show(lambda: abc.ABCMeta(name="B", bases=(), namespace={}), worded=False)
    show(lambda: abc.ABCMeta("B", (), {}, name=1), worded=False)
    show(lambda: abc.ABCMeta("B"))
    show(lambda: abc.ABCMeta("B", (), {}).__module__)
    class Checked(abc.ABC):
        def __init_subclass__(cls, name=None): print(name)
    with case("a keyword called name", worded=False):
        class B(Checked, name="b"): pass
    A.p = A.c = 1
    show(lambda: abc.update_abstractmethods(A).__abstractmethods__)

with case("UserDict"):
    class Upper(UserDict):
        def __setitem__(self, key, value): super().__setitem__(key.upper(), value)
        def __missing__(self, key): return "missing"
    u = Upper(a=1)
    show(lambda: (u, u["b"], u.get("b"), "b" in u, u.copy(), copy.copy(u), u | {"c": 1}, {"c": 1} | u))
    show(lambda: Upper.fromkeys("ab"))
    show(lambda: UserDict.__setitem__(u, key="k", item=1))
    show(lambda: UserDict(1, 2), worded=False)
    show(lambda: UserDict(a=1, b=2).popitem())
    show(lambda: UserDict(a=1).setdefault("a"))
    show(lambda: reversed(UserDict()))
    show(lambda: UserDict([1]))
    show(lambda: isinstance(u, dict))
    show(lambda: u.__len__(1), worded=False)
    d = {"a": 1}
    show(lambda: UserDict(d).data is d)
    class Counted(UserDict):
        def __init__(self): pass
    show(lambda: len(Counted()))

with case("UserList"):
    u = UserList([3, 1, 2])
    show(lambda: (u + (4,), (4,) + u, u * 2, u[1:], type(u[1:]), u == [3, 1, 2], u < [4]))
    show(lambda: u.pop(i=0))
    show(lambda: u.insert(i=0, item=5))
    show(lambda: u.append(item=5))
    show(lambda: u.index(9))
    show(lambda: u.index(1, 0, 9))
    show(lambda: u.sort(reverse=True))
    show(lambda: u.append(1, 2), worded=False)
    show(lambda: u + 1)
    show(lambda: UserList(1))
    show(lambda: hash(u))
    show(lambda: UserList.append.__qualname__)

with case("UserString"):
    u = UserString("Hello")
    show(lambda: (u + 1, 1 + u, u * 2, u[1], type(u.upper()), u == "Hello", u % (), u.split("l"), u.join("ab")))
    show(lambda: u.startswith(UserString("H")))
    show(lambda: u.index(UserString("H")))
    show(lambda: u.rfind(UserString("l")))
    show(lambda: (u.casefold(), u.encode(), u.isidentifier(), u.rindex("l"), u.rpartition("l"), u.expandtabs(), u.isnumeric()))
    show(lambda: u.removeprefix("He"))
    show(lambda: "%s" % u)
    show(lambda: "<%s>".__class__("a") % u)
    show(lambda: UserString(1).data)
    show(lambda: complex(UserString("1")))
    show(lambda: u.format_map({}))

with case("ChainMap"):
    c = ChainMap({"a": 1}, {"b": 2})
    show(lambda: (c, c.parents, c.new_child(), c | {"z": 1}, {"z": 1} | c, ChainMap.fromkeys("a")))
    show(lambda: c.new_child(z=1), worded=False)
    show(lambda: c.pop("b"))
    show(lambda: c.popitem())
    show(lambda: c.popitem())
    show(lambda: ChainMap.fromkeys("a", 1))
    show(lambda: ChainMap(defaultdict(int))["x"])

with case("Counter"):
    c = Counter("abbccc")
    show(lambda: (c.most_common(1), c.most_common(0), c.most_common(-1), c - Counter("cccc"), c & Counter("bbb"), -c, +c))
    show(lambda: c | {"a": 1})
    show(lambda: Counter(a="x", b=1))
    show(lambda: Counter(1))
    show(lambda: Counter(iterable=1))
    show(lambda: c == {"a": 1, "b": 2, "c": 3})
    show(lambda: c.fromkeys("a"))
    show(lambda: list(Counter(a=1.5).elements()))
    show(lambda: Counter({1: 2}, {3: 4}), worded=False)

with case("deque"):
    def walk(change, size=2):
        d = deque(range(size))
        for item in d:
            change(d)
        return d
    show(lambda: walk(deque.reverse))
    show(lambda: walk(deque.reverse, 1))
    show(lambda: walk(deque.reverse, 3))
    show(lambda: walk(deque.rotate))
    show(lambda: walk(deque.rotate, 1))
    show(lambda: walk(lambda d: d.rotate(0)))
    show(lambda: walk(lambda d: d.rotate(2)))
    show(lambda: walk(lambda d: d.extend([])))
    show(lambda: walk(lambda d: d.__imul__(1)))
    show(lambda: walk(lambda d: d.__setitem__(1, 5)))
    show(lambda: walk(deque.clear))
    show(lambda: walk(deque.clear, 0))
    d = deque([1, 2, 3], 3)
    show(lambda: d[1:])
    show(lambda: d["a"])
    show(lambda: d.index(9))
    show(lambda: d.index(3, 0, -1))
    show(lambda: d.index(3, None))
    show(lambda: d.insert(0, 1))
    show(lambda: (d * 2, d + d, d.maxlen, d == [1, 2, 3], d < deque([2])))
    show(lambda: setattr(d, "maxlen", 1))
    show(lambda: d.rotate("a"))
    show(lambda: deque(maxlen=1.5))
    show(lambda: deque(1))
    show(lambda: deque([1], 0))
    show(lambda: hash(d))
    show(lambda: d * 1.5)
    show(lambda: copy.deepcopy(d))
    class Named(deque):
        def __init__(self, name): self.name = name
    show(lambda: Named("a").copy())
    show(lambda: Named("a") + deque([1]))

with case("OrderedDict and defaultdict"):
    o = OrderedDict(a=1, b=2)
    show(lambda: o.move_to_end("z"))
    show(lambda: o == OrderedDict(b=2, a=1))
    show(lambda: o.keys() == {"a", "b"})
    show(lambda: (o.keys(), o.values(), o.items()))
    show(lambda: o.update(1))
    show(lambda: o.update([1]))
    show(lambda: o.update([(1, 2, 3)]), worded=False)
    show(lambda: OrderedDict(1, 2), worded=False)
    show(lambda: o.popitem(last=False))
    show(lambda: OrderedDict().popitem())
    show(lambda: o.setdefault(key="k", default=1))
    show(lambda: o.pop(key="k"))
    show(lambda: OrderedDict.fromkeys("ab", value=1))
    show(lambda: o < o)
    d = defaultdict(list)
    show(lambda: (d["a"], d.get("b"), d, d.copy(), d | {"b": 1}, d.default_factory))
    show(lambda: defaultdict(1))
    show(lambda: defaultdict(default_factory=list))
    show(lambda: defaultdict()[(1, 2)])
    d.default_factory = 1
    show(lambda: d["z"])

with case("namedtuple"):
    P = namedtuple("P", "x y")
    p = P(1, 2)
    show(lambda: P(1))
    show(lambda: P(1, 2, 3))
    show(lambda: P(1, x=2))
    show(lambda: setattr(p, "x", 1))
    show(lambda: setattr(p, "z", 1))
    show(lambda: delattr(p, "x"))
    show(lambda: p._replace(z=1))
    show(lambda: P._make([1]))
    show(lambda: P.x.__get__(1))
    show(lambda: P.x.__get__(()))
    show(lambda: P.x.__get__((5,)))
    show(lambda: namedtuple("P", "x").__doc__)
    show(lambda: namedtuple("P", "x", colour=1), worded=False)
    show(lambda: namedtuple("P", "x", defaults=[1, 2]))
    show(lambda: namedtuple("P", [1]))
    show(lambda: namedtuple("P", "x x def _a", rename=True)._fields)
    show(lambda: namedtuple("P", "count index")(1, 2).count)
    show(lambda: namedtuple("P", "self cls")(self=1, cls=2)._replace(self=3))
    show(lambda: namedtuple("P", "")())
    show(lambda: namedtuple("P", "x", module="m"))
    show(lambda: namedtuple("P", "x", defaults=None))
    show(lambda: vars(p))
    show(lambda: list(vars(P)))
