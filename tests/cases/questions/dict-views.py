# Why is d.keys() not a list?
from collections import abc, defaultdict, Counter, ChainMap, deque
from types import MappingProxyType, SimpleNamespace
d = {"a": 1}
for o in (d.keys(), d.values(), d.items(), defaultdict(list), Counter("aab"), ChainMap(d), deque([1], 3), MappingProxyType(d), SimpleNamespace(a=1), range(3), memoryview(b"a").tolist(), bytearray(b"a"), frozenset([1])):
    print(repr(o), isinstance(o, (list, dict)), [n for n in ("Sequence", "Set", "Mapping", "MutableMapping", "Hashable") if isinstance(o, getattr(abc, n))])
d.keys()[0]
