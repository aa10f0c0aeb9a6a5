# collections.abc is loaded with the interpreter, so importing it clears no ABC's cache; numbers does.
import abc


class Quacks(abc.ABC):
    @classmethod
    def __subclasshook__(cls, candidate):
        print("asked about", candidate.__name__)
        return NotImplemented


isinstance(1, Quacks)
import collections.abc

print(isinstance([], collections.abc.Sequence), isinstance(1, Quacks))
import numbers

print(isinstance(1, numbers.Integral), isinstance(1, Quacks))
