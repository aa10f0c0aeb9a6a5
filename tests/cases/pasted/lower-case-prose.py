class A: pass
print(type(A()))
print(type(A))
