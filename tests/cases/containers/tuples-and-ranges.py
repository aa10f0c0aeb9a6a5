# Tuples, ranges and slices, with the hashes that decide their order in a set.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: (hash(()), hash((1, 2)), hash(((1,), -1, 2.5)), hash(frozenset([1, 2])), hash(frozenset())))
show(lambda: ((1,), (), (1, 2)[::-1], (1,) * 3, (1,) + (2,), tuple("ab"), (1, 2).index(2), (1, 1).count(1)))
show(lambda: (1,)[1])
show(lambda: (1,)["a"])
show(lambda: (1,).index(2))
show(lambda: (1,) + [1])
show(lambda: hash(([],)))
pair = (1, 2)
show(lambda: (tuple(pair) is pair, pair[:] is pair, pair * 1 is pair, pair + () is pair, tuple([]) is tuple()))
class Point(tuple):
    def __new__(cls, x, y):
        return super().__new__(cls, (x, y))
show(lambda: (Point(1, 2), type(Point(1, 2)[:]), Point(1, 2) == pair, Point(1, 2).__getnewargs__()))
show(lambda: (range(3), range(1, 9, 2), list(range(9, 0, -4)), len(range(0, -5)), range(9)[2::3], range(9)[::-1], range(5)[-1]))
show(lambda: range(1, 2, 0))
show(lambda: range(1.0))
show(lambda: range(1)[1])
show(lambda: range(1)["a"])
show(lambda: range(5).index(7))
show(lambda: range(5).index("a"))
show(lambda: (4 in range(0, 9, 2), 3 in range(0, 9, 2), 2.0 in range(3), range(0, 9, 3).index(6), range(3).count(1.0)))
show(lambda: (range(0) == range(2, 2), range(1, 2, 5) == range(1, 2), range(2) != range(3), bool(range(0)), range(2) == [0, 1]))
show(lambda: range(1) < range(2))
show(lambda: (list(reversed(range(1, 9, 3))), range(3).start, range(3).stop, range(3).step))
show(lambda: setattr(range(3), "start", 1))
show(lambda: (slice(1), slice(1, 2, 3), slice(None, None, -1).indices(4), slice(1) == slice(1), slice(1, 2).stop))
