print(repr(isinstance(1, int)))
print(repr(None))
n = 2
print(repr(type(n)))
