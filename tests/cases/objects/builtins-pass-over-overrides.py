# C code reads an object's own fields, whatever a subclass has put in their place.
import types


class Loud:
    def __str__(self): print("str"); return "loud"
    def __hash__(self): print("hash"); return 5


class Space(types.SimpleNamespace):
    def __eq__(self, other): print("eq"); return True
    def __getattribute__(self, name): print(name); return super().__getattribute__(name)


class Failure(Exception):
    args = ("other",)


class Order(str):
    def __eq__(self, other): return True


class Items:
    def __index__(self): raise TypeError("not a number")
    def __iter__(self): return iter([1])


error = OSError("plain")
error.errno = Loud()
print(error)
space = Space(a=1)
vars(space)[""] = 2
print(space != Space(a=2), space)
print({1: 2}.keys().isdisjoint({Loud(), Loud()}), Failure(1).__reduce__()[1], (1).to_bytes(2, Order("little")))
print(bytes(Items()), bytearray(Items()), "\u03c2\u017fß".casefold())
data = same = bytearray(b"ab")
data *= 2
try:
    data[9] = "a"
except (TypeError, IndexError) as error:
    print(same, type(error).__name__)
