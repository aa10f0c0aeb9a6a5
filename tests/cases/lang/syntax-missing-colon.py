class A
    pass
x = "abc
