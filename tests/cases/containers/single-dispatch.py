# singledispatch picks by class, registered ABCs included.
import functools
import numbers
import typing
from abc import ABC
from collections import OrderedDict, abc, deque
from functools import singledispatch


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


@singledispatch
def kind(value):
    return "object"
for cls in int, abc.Sequence, abc.Mapping, abc.Sized, numbers.Real, str, type(None):
    kind.register(cls, lambda value, cls=cls: cls.__name__)
show(lambda: [kind(value) for value in (1, True, 1.5, "a", [], (), {}, OrderedDict(), deque(), {1}, None, int, 1j)])
show(lambda: (list(kind.registry), kind.dispatch(bool) is kind.registry[int], kind.__name__, type(kind.registry)))
show(lambda: kind())
class Marker(ABC):
    pass
class Thing:
    pass
kind.register(Marker)(lambda value: "Marker")
show(lambda: (kind(Thing()), Marker.register(Thing), kind(Thing())))
class Both:
    def __len__(self):
        return 0
Marker.register(Both)
show(lambda: kind(Both()))
class Posing:
    __class__ = int
show(lambda: kind(Posing()))
def annotated(hint):
    def handler(value: hint):
        return "annotated"
    kind.register(handler)
    return kind(b""), kind(1j)
show(lambda: annotated(bytes))
show(lambda: annotated(typing.Union[bytes, complex]))
show(lambda: annotated(typing.List[int]))
show(lambda: annotated(list[int]))
show(lambda: kind.register(1, len))
def methods():
    class Printer:
        @functools.singledispatchmethod
        def put(self, value):
            return "object"
        @put.register
        def _(self, value: int):
            return "int"
        @functools.singledispatchmethod
        @classmethod
        def make(cls, value):
            return "object"
        @make.register(str)
        @classmethod
        def _(cls, value):
            return cls.__name__
    return Printer().put(1), Printer().put(""), Printer.make(""), Printer.make(1), Printer().put.__name__, type(Printer().put)
show(lambda: methods())
