class Manager:
    def __init__(self, name, swallow=False):
        self.name, self.swallow = name, swallow
    def __enter__(self):
        print("enter", self.name)
        return self.name, 1
    def __exit__(self, kind, value, traceback):
        print("exit", self.name, kind, traceback and traceback.tb_lineno)
        return self.swallow
with Manager("a") as (name, one), Manager("b", True):
    raise KeyError
def leave():
    for _ in range(2):
        with Manager("loop"):
            continue
    with Manager("return") as pair:
        return pair
print(leave())
class OnlyEnter:
    def __enter__(self): pass
class OnlyExit:
    def __exit__(self, *a): pass
for thing in (1, OnlyEnter(), OnlyExit()):
    try:
        with thing:
            pass
    except (AttributeError, TypeError) as error:
        print(type(error).__name__, error)
class Fails(Manager):
    def __exit__(self, *a):
        import sys
        print(sys._getframe(1).f_lineno)
with Fails("f"):
    x = 1
    y = 2
with Manager("last"):
    assert x == y, "differ"
