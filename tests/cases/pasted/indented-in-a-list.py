print(issubclass(bool, int))
print(type(True) is int)
print(type(True))
