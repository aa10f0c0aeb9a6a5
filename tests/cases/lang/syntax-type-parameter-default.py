class A[T = int]: pass
print(A.__type_params__[0].__default__)
