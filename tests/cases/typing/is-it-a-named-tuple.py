# How do I test for a named tuple, if isinstance(x, NamedTuple) does not?
import collections
import typing


class Point(typing.NamedTuple):
    x: int
    y: int = 0


Pair = collections.namedtuple("Pair", "x y")
for value in Point(1), Pair(1, 0), (1, 0):
    print(value, value == Point(1), isinstance(value, Point), isinstance(value, tuple) and hasattr(value, "_fields"))
print(isinstance(Point(1), typing.NamedTuple))
