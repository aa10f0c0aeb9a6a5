def f(b, a):
    z = 1
    y = 2
    def inner():
        return y, a, list(locals())
    return list(locals()), inner()[2], [sorted(locals()) for item in "x"]
print(f(1, 2), f.__code__.co_varnames[:4], f.__code__.co_cellvars)
