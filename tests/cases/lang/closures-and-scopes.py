def counter():
    count = 0
    def step(by=1):
        nonlocal count
        count += by
        return count
    return step
c = counter()
print(c(), c(2), c.__name__, c.__qualname__, c.__closure__[0].cell_contents, c.__code__.co_freevars)
x = "global"
def outer():
    x = "outer"
    class Inner:
        x = "class"
        y = [x for _ in range(1)]
        def method(self):
            return x
    return Inner
print(outer().x, outer().y, outer()().method(), outer().__qualname__)
def late():
    return [lambda: i for i in range(3)]
print([f() for f in late()], late()[0].__qualname__)
def unbound():
    print(x)
    x = 1
try:
    unbound()
except NameError as error:
    print(type(error).__name__, error)
def free():
    def inner():
        return z
    try:
        inner()
    except NameError as error:
        print(error)
    z = 1
free()
def set_global():
    global fresh
    fresh = 5
    def made(): pass
    return sorted(locals())
print(set_global(), fresh)
del fresh
print(fresh)
