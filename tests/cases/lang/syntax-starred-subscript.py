class A:
    def __getitem__(self, key): return key
print(A()[*"ab"], A()[1:2, ...])
