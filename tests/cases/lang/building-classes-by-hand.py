import builtins
real = builtins.__build_class__
def spy(body, name, *bases, **kw):
    print(name, bases, body.__name__)
    return real(body, name, *bases, **kw)
builtins.__build_class__ = spy
class A(int): pass
builtins.__build_class__ = real
ns = {}
body = "def f(self): return __name__\nx = 1"
exec(body, globals(), ns)
B = type("B", (), ns)
print(B().f(), list(ns))
class C:
    exec("y = 2")
    for i in range(2):
        locals()["v%d" % i] = i
    vars().update(z=3)
print(C.y, C.v1, C.z, C.i)
