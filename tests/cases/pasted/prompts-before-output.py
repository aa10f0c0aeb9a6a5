class A: pass
print(isinstance(A(), A))
print(type(A))
