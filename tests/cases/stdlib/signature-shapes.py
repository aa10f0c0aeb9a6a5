# The signatures of functions, methods, classes and callable objects.
import functools
import inspect
from collections import namedtuple
from typing import Callable, Dict, List, Optional, TypeVar

T = TypeVar("T")


class User:
    def __init__(self, name: str, friend: "User" = None): ...
    def greet(self, *others, loud: bool = False) -> Optional[str]: ...
    @classmethod
    def load(cls, row: Dict[str, List[int]], **extra: T): ...
    def __call__(self, *, then: Callable[[int], str]) -> None: ...


class Meta(type):
    def __call__(cls, token): ...


class Guarded(metaclass=Meta): ...
class Plain: ...


class Made:
    def __new__(cls, new): ...


class Started(Made):
    def __init__(self, init): ...


def visit(user: User, a=1, *rest, b, c=[]): ...


@functools.wraps(visit)
def logged(*args, **kwargs): ...


user = User("a")
for each in (User, User.greet, user.greet, User.load, user, Guarded, Plain, Made, Started, logged, lambda: 0):
    print(inspect.signature(each))
print(inspect.signature(namedtuple("Point", "x y")))
print(repr(inspect.signature(logged, follow_wrapped=False)))
signature = inspect.signature(visit)
print(signature.parameters, signature.return_annotation, signature.empty is inspect.Parameter.empty)
for p in signature.parameters.values():
    print(p.name, p.kind, repr(p.kind), f"{p.kind}", p.default is p.empty, p.kind == p.VAR_POSITIONAL, p.annotation)
    print(isinstance(p, inspect.Parameter), isinstance(1, p.annotation), inspect.isclass(p.annotation))
inspect.signature(3)
