# A hook on my own Sequence makes every object a Sequence, and an Iterable too.
import collections.abc
import typing


class Anything(collections.abc.Sequence):
    @classmethod
    def __subclasshook__(cls, candidate):
        print("hook", candidate.__name__)
        return True if candidate is float else NotImplemented


print(isinstance(1.5, collections.abc.Iterable), isinstance(1.5, typing.Sequence))
print(isinstance(1, collections.abc.Sized), isinstance(1, typing.Sized), isinstance(1, typing.Iterable))
