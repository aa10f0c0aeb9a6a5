class A:
    def __enter__(self): return self
    def __exit__(self, *a): raise KeyError(2)
def f():
    with A() as a, \
         A() as b:
        return 1
f()
