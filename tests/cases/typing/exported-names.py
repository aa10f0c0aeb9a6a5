# Which of the ABCs does a value pass for?
import collections.abc
import enum
import numbers
import sys
import typing

for module, value in ((collections.abc, {}), (numbers, 1.5)):
    print([name for name in module.__all__ if isinstance(value, getattr(module, name))])


class Colour(enum.Enum):
    RED = 1

    def __init__(self, value):
        self.twice = 2 * value

    def mix(self): ...


class Box(typing.Generic[typing.AnyStr]): ...


print(dir(Colour.RED), list(vars(Box)))
if sys.version_info >= (3, 7):
    import dataclasses

    print(type(dataclasses.MISSING))
if sys.version_info >= (3, 11):
    print(typing.dataclass_transform(kw_only_default=True, extra=1)(Colour.mix).__dataclass_transform__)
