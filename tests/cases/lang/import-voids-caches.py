# An import that registers a class with any ABC makes every ABC forget its cached "no" answers.
import abc


class Watched(abc.ABC):
    @classmethod
    def __subclasshook__(cls, other):
        print("asked")
        return False


def ask_after(name):
    print(name)
    __import__(name)
    issubclass(int, Watched)


issubclass(int, Watched)
import functools

issubclass(int, Watched)
for name in ("collections", "typing", "weakref", "math", "numbers", "decimal", "fractions", "array", "copy"):
    ask_after(name)
