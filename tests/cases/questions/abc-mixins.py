# What must I write for MutableMapping?
from collections.abc import MutableMapping, Sequence, Set
class M(MutableMapping):
    def __init__(s): s.d = {}
    def __getitem__(s, k): return s.d[k]
    def __setitem__(s, k, v): s.d[k] = v
    def __delitem__(s, k): del s.d[k]
    def __iter__(s): return iter(s.d)
    def __len__(s): return len(s.d)
m = M(); m.update(a=1); print(m == {"a": 1}, isinstance(m, dict), dict(m), type(m.keys()), m.pop("a"), M.__mro__, sorted(Set.__abstractmethods__))
class S(Sequence): pass
S()
