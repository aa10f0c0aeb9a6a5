# Why does every function satisfy my callback protocol?
from typing import Callable, Protocol, TypeVar, runtime_checkable

T_co = TypeVar("T_co", covariant=True)


@runtime_checkable
class Factory(Protocol[T_co]):
    def __call__(self, size: int, *, name: str) -> T_co: ...


for candidate in print, lambda: None, dict, "text":
    print(isinstance(candidate, Factory), isinstance(candidate, Callable))
print(isinstance(print, Factory[int]))
