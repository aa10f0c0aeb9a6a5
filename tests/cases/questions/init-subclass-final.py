# How do I forbid subclassing?
import typing, types
class Final:
    def __init_subclass__(cls, /, key=None, **kw):
        raise TypeError(f"{cls.__mro__[1].__name__} is final ({key})")
try:
    class X(Final, key=1): pass
except TypeError as e: print(e)
C = types.new_class("C", (typing.Generic[typing.T],), {}, lambda ns: ns.update(a=1))
print(C.__mro__, C.a, C.__module__)
for b in (type(None), range, slice, types.FunctionType, type(...), memoryview):
    try: type("X", (b,), {})
    except TypeError as e: print(e)
