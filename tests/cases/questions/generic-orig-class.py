# How do I get T at run time?
from typing import Generic, TypeVar, List
T = TypeVar("T", bound=int)
class Box(Generic[T]):
    def __init__(self, v): self.v = v; print(hasattr(self, "__orig_class__"))
    def ok(self): return isinstance(self.v, self.__orig_class__.__args__[0])
class IntBox(Box[int]): pass
b = Box[int](3)
print(b.ok(), type(b), b.__orig_class__, IntBox.__orig_bases__, IntBox.__mro__, Box.__parameters__, T.__bound__)
print(issubclass(IntBox, Box), Box[int] == Box[int], Box[int] is Box[int])
