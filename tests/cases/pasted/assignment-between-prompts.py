class A:
    x = 1
print(A.x)
A.x = 7
print(A.x)
print(hasattr(A, "x"))
del A.x
print(hasattr(A, "x"))
