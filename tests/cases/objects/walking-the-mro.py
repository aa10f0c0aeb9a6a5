# How does a framework collect the fields of a class and of all its bases?
import abc
import collections.abc
import inspect
import sys


class Field:
    pass


class Model(abc.ABC if sys.version_info >= (3, 7) else object):
    key = Field()

    def save(self): ...


class User(Model):
    name = Field()


for base in User.__mro__:
    for name, value in vars(base).items():
        if isinstance(value, Field) or inspect.isfunction(value) or getattr(value, "is_field", False):
            print(base.__name__, name)
print([(name, type(value).__name__) for name, value in vars(object).items() if not callable(value)])
for base in collections.abc.MutableMapping.__mro__[:-1]:
    print(base.__name__, list(vars(base)))
print(collections.abc.Iterable.__doc__)
