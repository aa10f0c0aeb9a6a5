# Why does my plugin finder also list the base class?
import inspect, sys
from abc import ABC, abstractmethod
class Plugin(ABC):
    @abstractmethod
    def run(self): ...
class Csv(Plugin):
    def run(self): return "csv"
class Half(Plugin): pass
found = inspect.getmembers(sys.modules[__name__], lambda c: inspect.isclass(c) and issubclass(c, Plugin))
print([n for n, _ in found], [n for n, c in found if not inspect.isabstract(c)])
print([k for k, v in list(globals().items()) if isinstance(v, type)])
