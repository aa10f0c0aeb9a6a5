# Which of a program's hooks the containers call, and in what order.
import collections
import copy
import functools
import weakref


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Walk:
    steps = 0
    def __iter__(self):
        print("again", end=" ")
        return self
    def __next__(self):
        self.steps += 1
        if self.steps > 2:
            raise StopIteration
        return self.steps
class Sized:
    def __len__(self):
        print("len", end=" ")
        return 2
    def __iter__(self):
        print("iter", end=" ")
        return Walk()
show(lambda: list(Sized()))
show(lambda: (tuple(Sized()), sorted(Sized()), set(Sized()), dict([Sized()]), collections.deque(Sized())))
show(lambda: [].__setitem__(slice(None), Sized()))
class Key:
    def __init__(self, number):
        self.number = number
    def __repr__(self):
        return "Key(%d)" % self.number
    def __hash__(self):
        print("hash", end=" ")
        return 1
    def __eq__(self, other):
        print(self, "==", other, end=" ")
        return self.number == other.number
show(lambda: ({Key(1)} | {Key(2)}, {Key(1)} & {Key(1)}, {Key(1)} - {Key(1)}, {Key(1)} ^ {Key(1)}, {Key(1)} == {Key(1)}))
show(lambda: (dict.fromkeys({Key(1)}), dict.fromkeys({Key(1): 1}), dict({Key(1): 1, Key(2): 2})))
show(lambda: ((1, Key(1)) in {1: Key(2)}.items(), Key(1) in collections.deque([Key(2)])))
class Nosy(type):
    def __eq__(cls, other):
        print("metaclass eq")
        return True
    __hash__ = type.__hash__
    def __getattribute__(cls, name):
        print(name, end=" ")
        return super().__getattribute__(name)
class Watched(metaclass=Nosy):
    pass
watched = Watched()
show(lambda: copy.copy(watched) is watched)
show(lambda: (weakref.proxy(watched) is watched, watched in range(1), len(collections.Counter([watched])), functools.wraps(Watched)(lambda: 0).__name__))
class Loose(set):
    def __iter__(self):
        return iter("z")
show(lambda: (Loose([1]), set(Loose([1]))))
show(lambda: {Key(1): 1, Key(2): 2}.copy())
