import collections
import enum
import pickle

def round_trip(value):
    return pickle.loads(pickle.dumps(value))

class Point:
    def __new__(cls, *args):
        print("__new__", args)
        return super().__new__(cls)
    def __init__(self, x):
        print("__init__")
        self.x = x
        self.friends = [self]

point = Point(1)
data = pickle.dumps([point, point, {"k": (1.5, b"b", {3}, None, Point, round_trip)}], pickle.HIGHEST_PROTOCOL)
first, second, rest = pickle.loads(data)
print(type(data), isinstance(data, bytes), first is second, first is point, first.friends[0] is first, rest["k"][:5])

class Connection:
    def __init__(self):
        self.host, self.socket = "h", lambda: None
    def __getstate__(self):
        print("__getstate__")
        return {"host": self.host}
    def __setstate__(self, state):
        print("__setstate__", state)

class Slotted:
    __slots__ = ("a", "b")

class Stack(list):
    def extend(self, items):
        print("extend", items)
    def append(self, item):
        print("append", item)

class Rebuilt:
    def __reduce__(self):
        return dict, ([("from", "reduce")],)

class Colour(enum.Enum):
    RED = 1

Pair = collections.namedtuple("Pair", "a b")
slotted = Slotted()
slotted.a = 1
print(vars(round_trip(Connection())), round_trip(slotted).a, round_trip(Stack([1, 2])), round_trip(Rebuilt()))
print(round_trip(Colour.RED) is Colour.RED, round_trip(Pair(1, 2)), round_trip(collections.OrderedDict(a=1)))
print(repr(round_trip(KeyError("k"))), pickle.DEFAULT_PROTOCOL, pickle.PicklingError.__mro__)

class Point:
    pass

print(isinstance(pickle.loads(data)[0], Point))

def local():
    class Hidden:
        pass
    return Hidden()

class Strict(Exception):
    def __init__(self, a, b):
        super().__init__(a)

Misnamed = collections.namedtuple("Other", "a")
for value in (point, local(), Misnamed(1), Strict(1, 2), (each for each in ())):
    try:
        round_trip(value)
    except Exception as error:
        print(type(error), error)
