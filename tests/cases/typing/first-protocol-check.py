# From 3.12 the first look at a protocol's members imports a module, which makes every ABC forget its "no" answers.
import collections.abc
import typing


class Late:
    pass


print(issubclass(Late, collections.abc.Sized))
Late.__len__ = lambda self: 0
print(issubclass(Late, collections.abc.Sized))
if hasattr(typing, "Protocol"):
    print(isinstance(Late(), typing.SupportsInt))
print(issubclass(Late, collections.abc.Sized))
