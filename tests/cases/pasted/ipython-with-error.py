print(2)
issubclass(1, 1, 2)
