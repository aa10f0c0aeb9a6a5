# Why does issubclass say that int is a Protocol?
import sys

if sys.version_info >= (3, 8):
    from typing import Protocol, runtime_checkable

    @runtime_checkable
    class Closable(Protocol):
        def close(self): ...

    print(issubclass(int, Protocol), issubclass(str, Protocol), issubclass(Closable, Protocol))
    print(isinstance(lambda: 0, Closable), Closable.__init__.__name__)
