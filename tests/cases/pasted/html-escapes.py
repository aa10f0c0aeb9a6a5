class A: pass
print(repr((type(A()), 1 < 2, "a&b")))
