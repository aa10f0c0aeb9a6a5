# How can a generic class find out what T is?
from typing import Generic, TypeVar

T = TypeVar("T")


class Repository(Generic[T]):
    def __init__(self):
        print("known in __init__:", hasattr(self, "__orig_class__"))

    def model(self):
        alias = getattr(self, "__orig_class__", None) or type(self).__orig_bases__[0]
        return alias.__args__[0]

    def add(self, item):
        return isinstance(item, self.model())


class Names(Repository[str]):
    pass


print(Repository[int]().add(1), Names().add(1), Names().model(), Repository().model())
print(type(Repository[int]()) is Repository, isinstance(Names(), Repository))
Repository().add(1)
