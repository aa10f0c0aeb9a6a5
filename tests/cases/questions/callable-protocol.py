# Why does every function match my callback protocol?
from typing import Protocol, runtime_checkable, Callable, TypeVar, Iterable, Sized
T = TypeVar("T", covariant=True)
@runtime_checkable
class CB(Protocol[T]):
    def __call__(self, a: int, b: int) -> T: ...
@runtime_checkable
class Both(Iterable[T], Sized, Protocol[T]): pass
print(isinstance(len, CB), isinstance(int, CB), isinstance([], Both), isinstance(iter([]), Both), CB.__mro__, type(CB))
for act in (lambda: CB(), lambda: isinstance(len, CB[int]), lambda: isinstance(len, Callable[[int], int]), lambda: runtime_checkable(int)):
    try: act()
    except TypeError as e: print(e)
class Bad(dict, Protocol): pass
