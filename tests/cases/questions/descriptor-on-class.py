# Why is my property not a property when read from an instance?
import inspect, functools, types
class A:
    @property
    def p(self): return 1
    @classmethod
    def c(cls): pass
    @staticmethod
    def s(): pass
    def m(self): pass
for n in "pcsm":
    print(n, type(getattr(A(), n)).__name__, type(getattr(A, n)).__name__, type(vars(A)[n]).__name__, type(inspect.getattr_static(A, n)).__name__, inspect.isfunction(getattr(A, n)), inspect.isroutine(getattr(A, n)))
print(type(str.upper), type("".upper), type(str.__add__), type("".__add__), type(dict.fromkeys), isinstance(len, types.BuiltinFunctionType), A.m.__qualname__, A().m.__func__ is A.m)
