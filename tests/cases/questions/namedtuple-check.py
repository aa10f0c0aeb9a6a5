# How do I tell a namedtuple from a tuple?
from collections import namedtuple
import typing
P = namedtuple("P", "x y")
class Q(typing.NamedTuple):
    x: int
    y: int = 2
for v in (P(1,2), Q(1), (1,2)):
    print(v, isinstance(v, tuple), hasattr(v, "_fields"), type(v).__bases__, v == (1,2))
print(dict(P(1,2)._asdict()), Q._field_defaults, Q.__annotations__, P.__doc__)
try: isinstance(P(1,2), namedtuple)
except TypeError as e: print(e)
