# What goes wrong when a metaclass, a hint or an enumeration is used as if it were an ordinary class?
import abc
import collections.abc
import enum
import typing


class Mixin:
    pass


class Meta(Mixin, type):
    pass


class Shape(abc.ABCMeta):
    pass


class Colour(enum.Enum):
    RED = 1


class Count(int):
    pass


def inherit_from_optional():
    class Maybe(typing.Optional[int]):
        pass


for attempt in (Shape, Colour, lambda: abc.ABCMeta.register(Mixin), lambda: Count(1, 2, 3), inherit_from_optional):
    try:
        attempt()
    except TypeError as error:
        print(error)
made = Meta("Made", (), {"size": 1})
print(vars(made)["size"], issubclass(made, collections.abc.Sized))
print([name for name in dir(range) if not callable(getattr(range, name))])
