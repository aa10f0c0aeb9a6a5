# What a spec changes about isinstance, and what it does not.
import collections.abc as abc
import datetime
import numbers
import os
from unittest.mock import MagicMock, Mock, NonCallableMagicMock, NonCallableMock


class Animal:
    legs = 4
    def speak(self): ...
    def __len__(self): ...


class Dog(Animal): ...


targets = [Dog, Animal, Mock, NonCallableMock, dict, int, datetime.date, numbers.Number, os.PathLike, abc.Sized,
           abc.Iterable, abc.Callable, abc.Hashable, abc.Mapping, abc.Awaitable, abc.AsyncIterator]
for kind in (Mock, MagicMock, NonCallableMock, NonCallableMagicMock):
    for spec in (None, Dog, Dog(), dict, 3, datetime.datetime, ["speak"]):
        fake = kind(spec=spec)
        print(fake.__class__.__name__, [t.__name__ for t in targets if isinstance(fake, t)], hasattr(fake, "speak"))
print(type(Mock()) is type(Mock()), type(Mock()) == Mock, type(MagicMock()).__mro__)
fake = Mock()
fake.__class__ = Dog
print(isinstance(fake, Animal), issubclass(type(fake), Animal), repr(fake).split(" id")[0], hasattr(fake, "any"))
strict = Mock(spec_set=Dog, name="rex")
strict.legs = 3
print(repr(strict).split(" id")[0], repr(strict.speak().x).split(" id")[0])
for attempt in (lambda: setattr(strict, "tail", 1), lambda: strict.bark, lambda: len(strict), lambda: isinstance(1, fake),
                lambda: issubclass(fake, Dog), lambda: isinstance(1, MagicMock(spec=Dog)), lambda: fake.__name__,
                lambda: setattr(fake, "__instancecheck__", Mock()), lambda: NonCallableMock()()):
    try:
        print(attempt())
    except (TypeError, AttributeError) as error:
        print(type(error).__name__, error)
type(fake).__instancecheck__ = lambda self, value: True
print(isinstance(1, fake))
