class Spy(type):
    def __new__(mcs, name, bases, namespace):
        print(name, list(namespace))
        return super().__new__(mcs, name, bases, namespace)
class Empty(metaclass=Spy): pass
class Documented(metaclass=Spy):
    """First line.

        Indented more.
    Last.
    """
    x: int = 1
class Methods(metaclass=Spy):
    def __init__(self):
        self.b = self.a = self.__hidden = 1
        self.c += 1
    def parent(self):
        return super(), __class__
class Lambda(metaclass=Spy):
    f = lambda self: 1
print(repr(Documented.__doc__), Documented.__annotations__, getattr(Methods, "__static_attributes__", None))
class _Private:
    __x = 1
    def __method(self, __argument=2):
        return self.__x, __argument
    class __Inner: pass
print([name for name in vars(_Private) if "Private" in name], _Private()._Private__method(_Private__argument=3))
print(_Private._Private__Inner.__qualname__)
def no_class(self):
    return super()
try:
    no_class(1)
except RuntimeError as error:
    print(error)
class Child(Empty):
    def names(self):
        return [super().__repr__()[:9] for _ in "a"]
print(Child().names())
