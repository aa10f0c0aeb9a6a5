import types
def f(x, y=1):
    "doc"
    return x + y
f.tag = "t"
f.__name__ = "renamed"
f.__defaults__ = (10,)
print(f(1), f.__dict__, f.__doc__, f.__module__, f.__name__, f.__qualname__, f.__code__.co_name, f.__closure__)
class A:
    def m(self): "method doc"
    def __repr__(self): return "<a>"
a = A()
print(a.m, a.m == a.m, a.m is a.m, a.m == A().m, a.m.__func__ is A.m, a.m.__self__, a.m.__doc__, a.m.__name__)
print(types.MethodType(f, 5)(), f.__get__(2)(), f.__get__(None, A) is f, type(a.m), len({a.m, a.m}))
copy = types.FunctionType(f.__code__, {}, "copy", (5,))
print(copy(1), copy.__name__, copy.__qualname__, f.__code__.co_flags, A.m.__code__.co_flags, f.__code__.co_firstlineno)
a.m.missing
