class A:
    def f(self):
        return 1
print(repr(isinstance(A(), A)))
print("not")
print(True)
