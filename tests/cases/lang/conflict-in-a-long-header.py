class M(type): pass
class N(type): pass
class A(metaclass=M): pass
class B(metaclass=N): pass
@staticmethod
class C(A,
        B):
    x = 1
    y = 2
