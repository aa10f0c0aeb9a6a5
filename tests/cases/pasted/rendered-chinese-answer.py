class 动物:
    pass
狗 = 动物()
print(isinstance(狗, 动物))
print(issubclass(bool, int))
