# The methods that the container and number ABCs give their children.
import collections.abc as c, numbers
class Seq(c.MutableSequence):
    def __init__(s, items=()): s.d = list(items)
    def __getitem__(s, i): return s.d[i]
    def __setitem__(s, i, v): s.d[i] = v
    def __delitem__(s, i): del s.d[i]
    def __len__(s): return len(s.d)
    def insert(s, i, v): s.d.insert(i, v)
class Map(c.MutableMapping):
    def __init__(s, **items): s.d = items
    def __getitem__(s, k): return s.d[k]
    def __setitem__(s, k, v): s.d[k] = v
    def __delitem__(s, k): del s.d[k]
    def __iter__(s): return iter(s.d)
    def __len__(s): return len(s.d)
    def __repr__(s): return "Map"
class Bag(c.MutableSet):
    def __init__(s, items=()): s.d = list(dict.fromkeys(items))
    def __contains__(s, v): return v in s.d
    def __iter__(s): return iter(s.d)
    def __len__(s): return len(s.d)
    def add(s, v): s.d += [v] * (v not in s.d)
    def discard(s, v): s.d = [x for x in s.d if x != v]
    def __repr__(s): return repr(s.d)


def show(expression, setup=""):
    try:
        exec(setup, globals())
        print(repr(eval(expression)))
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else repr(str(error)))


show('[(n, sorted(getattr(c, n).__abstractmethods__), [b.__name__ for b in getattr(c, n).__bases__]) for n in "Awaitable AsyncIterator Iterator Reversible Container Collection Set Mapping MappingView KeysView Sequence".split()]')
show('[(n, sorted(getattr(c, n).__abstractmethods__), [b.__name__ for b in getattr(c, n).__mro__]) for n in "Coroutine AsyncGenerator Generator MutableSet ItemsView ValuesView MutableMapping MutableSequence Callable Hashable".split()]')
show('[sorted(getattr(numbers, n).__abstractmethods__) for n in "Number Complex Real Rational Integral".split()]')
show('list(s), list(reversed(s)), "b" in s, s.index("a", 1), s.count("a"), type(iter(s)).__name__', 's = Seq("abca")')
show("s.pop(), s.d, s.clear(), s.d", 's.append(1); s += "xy"; s.reverse(); s.remove("a")')
show("s.index(9)")
show('m.get("z", 0), "a" in m, m.keys(), list(m.items()), list(m.values()), m == {"a": 1, "b": 2}, 2 in m.values(), ("a", 1) in m.items()', "m = Map(a=1, b=2)")
show('m.pop("a"), m.pop("z", 0), m.setdefault("e", 5), m.popitem(), dict(m), {**m}, m.keys() & {"c"}', 'm.update([("c", 3)], d=4)')
show('m.pop("z")')
show("hash(m)")
show("reversed(m)")
show("a & b, a | b, a - b, a ^ b, a <= b, a > Bag([1]), a == {1, 2, 3}, {1, 9} - a, a.isdisjoint([9])", "a, b = Bag([1, 2, 3]), Bag([3, 4])")
show("a, a.pop(), a.clear(), a", "a |= [7]; a -= [1]; a &= [2, 7]")
show("a", "a ^= [1]")
show("a < [1]")
show("next(iter(Count())), isinstance(Count(), c.Iterable)", "class Count(c.Iterator):\n def __next__(s): return 1")
show("Half()", "class Half(c.Mapping): pass")
show("c.Sequence, type(c.Sequence), c.Sequence.__module__, c.Hashable.__subclasshook__(int), c.Sized.__subclasshook__(int), c.Sequence.__subclasshook__(list)")
show('[k for k in dir(c.Sequence) if k[0] != "_"], "__iter__" in vars(c.Iterable), c.Sized.__slots__')
show("isinstance(x, c.Coroutine), isinstance(x, c.Awaitable), isinstance(x, c.Generator), isinstance(co, c.Awaitable)", "async def co(): pass\nx = co(); x.close()")
show("isinstance(N(), c.Hashable), isinstance(1, N), isinstance(True, numbers.Rational), isinstance(1j, numbers.Real)", "class N(numbers.Number): pass")
show("R()", "class R(numbers.Real): pass")
show("c.Sized[int]")
show('isinstance(b"", c.ByteString), isinstance(b"", c.Sequence), isinstance(bytearray(), c.MutableSequence)')
show("kind(Seq()), kind(Map()), kind(Bag())", 'def kind(v):\n match v:\n  case [*_]: return "sequence"\n  case {}: return "mapping"')
