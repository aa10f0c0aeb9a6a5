# The builtin functions that iterate, print and reach attributes.
import sys


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: (list(enumerate("ab", 1)), list(enumerate(iterable="a", start=5)), list(zip("ab", [1, 2, 3])), list(zip()), list(map(max, [1, 5], [4, 2]))))
show(lambda: (list(filter(None, [0, 1, ""])), list(filter(str.isdigit, "a1")), list(reversed("ab")), list(reversed((1, 2)))))
show(lambda: [type(each).__name__ for each in (reversed([]), reversed(()), reversed(range(1)), iter(()), iter(set()), iter(int, 1))])
show(lambda: zip(1))
show(lambda: list(zip([1], [], strict=True)))
show(lambda: list(zip([], [], [1], strict=True)))
show(lambda: list(map(max, [1], [], strict=True)))
show(lambda: map(len))
show(lambda: reversed({1}))
show(lambda: enumerate([], "a"))
show(lambda: iter(1, 2))
show(lambda: next([]))
show(lambda: len(1))
show(lambda: (list(iter([1, 2, 3].pop, 1)), any([]), all([]), any([0, 1]), all([1, 0])))
show(lambda: (sum([1, 2]), sum([[1]], []), sum([0.1] * 10), sum([1, 0.1, 0.1, 0.1, 1e100, 1, -1e100]), sum([True, 0.1, 0.2, 0.3]), sum([0.1] * 10, True)))
show(lambda: sum(["a"], ""))
show(lambda: sum(["a"]))
show(lambda: sum([1], start=1))
show(lambda: (min(3, 1), max([1, 1.0]), min("ab", "c", key=len), max([], default=None)))
show(lambda: min([]))
show(lambda: max())
show(lambda: min(1))
show(lambda: min(1, "a"))
show(lambda: min(1, 2, default=1))
show(lambda: min([1], key=None))
show(lambda: print(1, 2, sep="-", end="!\n", flush=True))
show(lambda: print(sep=1))
show(lambda: print(file=1))
class Recorder:
    def __init__(self):
        self.parts = []
    def write(self, text):
        self.parts.append(text)
recorder = Recorder()
print(1, "a", file=recorder)
sys.stdout, real = recorder, sys.stdout
print("hidden")
sys.stdout = real
print(recorder.parts)
show(lambda: getattr(1, 1))
show(lambda: hasattr(1, 1))
show(lambda: setattr(1, 1, 1))
show(lambda: (getattr(1, "x", 2), hasattr(1, "real"), callable(len), callable(1), delattr(recorder, "parts"), vars(recorder)))
show(lambda: vars(1))
def scope(b, a):
    return dir(), sorted(vars())
show(lambda: scope(1, 2))
class Indexed:
    def __getitem__(self, index):
        return "abc"[index]
    def __dir__(self):
        return "ba"
show(lambda: (list(Indexed()), "b" in Indexed(), dir(Indexed())))
show(lambda: reversed(Indexed()))
show(lambda: (type(None)(), type(...)(), type(NotImplemented)(), None == None, None.__eq__(1), None.__bool__()))
show(lambda: type(None)(1))
show(lambda: None < None)
show(lambda: bool(NotImplemented))
