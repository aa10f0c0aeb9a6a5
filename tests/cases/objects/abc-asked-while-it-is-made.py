# Until ABCMeta has finished with a class, it uses the registry and the caches of its base.
import abc


class Plugin(abc.ABC):
    def __init_subclass__(cls):
        print(cls.__name__, issubclass(cls, Plugin), issubclass(int, cls), isinstance("", cls))
        if cls.__name__ == "Careless":
            print(issubclass(Plugin, cls))
        if cls.__name__ == "Generous":
            cls.register(int)


class Careful(Plugin): pass
print(issubclass(Plugin, Plugin), issubclass(Careful, Plugin), issubclass(Plugin, Careful))
class Careless(Plugin): pass
class Generous(Plugin): pass
print(issubclass(int, Plugin), issubclass(int, Generous))


class Base(abc.ABC):
    def __init_subclass__(cls):
        print(issubclass(Base, cls))


class Child(Base): pass
print(issubclass(Base, Base))
