# Using typing's aliases clears no ABC's cache, but importing numbers, which registers classes, does.
import abc
import typing


class Quacks(abc.ABC):
    @classmethod
    def __subclasshook__(cls, candidate):
        print("asked about", candidate.__name__)
        return NotImplemented


isinstance(1, Quacks)
print(isinstance([], typing.Sequence), isinstance(1, Quacks))
import numbers

print(isinstance(1, numbers.Integral), isinstance(1, Quacks))
