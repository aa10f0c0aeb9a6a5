# Finding the plugins in a module, and attributes without running their getters.
import functools
import inspect
import sys


class Plugin:
    level = 1

    def start(self): ...
    @staticmethod
    def helper(): ...
    @classmethod
    def create(cls): ...
    @property
    def noisy(self):
        print("getter ran")


class Csv(Plugin):
    def stop(self): ...


print([name for name, cls in inspect.getmembers(sys.modules[__name__], inspect.isclass) if issubclass(cls, Plugin)])
print([name for name, _ in inspect.getmembers(Csv, inspect.isfunction)])
print([name for name, _ in inspect.getmembers(Csv(), predicate=inspect.ismethod)])
print([name for name, _ in inspect.getmembers(Csv, lambda m: isinstance(m, property))])
print([name for name, _ in inspect.getmembers(Csv)])
plugin = Csv()
plugin.own = 2
for name in ("level", "own", "helper", "create", "noisy", "other"):
    print(name, [type(inspect.getattr_static(x, name, None)).__name__ for x in (plugin, Csv)])
wrapped = functools.wraps(Csv.stop)(lambda: 0)
print(inspect.unwrap(wrapped) is Csv.stop, inspect.unwrap(len))
inspect.getattr_static(plugin, "other")
