# Which flags does a class have, and what does an instance weigh?
import abc
import sys

HEAP_TYPE = 1 << 9


class Plain:
    pass


class Slotted:
    __slots__ = ("x", "y")


class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): ...


def has_flag(cls, flag):
    return bool(cls.__flags__ & flag)


for cls in (int, bool, type, Plain, Shape, abc.ABC):
    print(cls.__name__, bool(cls.__flags__ & HEAP_TYPE), has_flag(cls, 1 << 10), cls.__flags__ & 1 << 20)
print([sys.getsizeof(value) for value in (Plain(), Slotted(), object(), 1, 2.0, (1, 2), None)])
