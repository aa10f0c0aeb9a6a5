# Recursion that repeats itself is a RecursionError, even where each turn makes a new generator or lambda.
from abc import ABC


class Hooked(ABC):
    @classmethod
    def __subclasshook__(cls, other):
        return any(issubclass(other, each) for each in [cls])


def again(x):
    return sorted([x], key=lambda item: again(item))


for start in (lambda: isinstance(1, Hooked)), (lambda: again(1)):
    try:
        start()
    except RecursionError:
        print("caught")
