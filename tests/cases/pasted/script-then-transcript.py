class Base: pass
class Child(Base): pass
print(issubclass(Child, Base))
print(Child.__bases__)
