# Why does __subclasses__ miss grandchildren?
class A: pass
class B(A): pass
class C(B): pass
def walk(c): return {s for d in c.__subclasses__() for s in {d} | walk(d)}
print(A.__subclasses__(), sorted(c.__name__ for c in walk(A)))
