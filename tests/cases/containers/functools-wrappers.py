# wraps, partial, reduce, the caches and total_ordering.
import functools
from functools import cmp_to_key, lru_cache, partial, partialmethod, reduce, total_ordering, wraps


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def original(a, b=2):
    "Documented."
    return a, b
original.mark = 1
@wraps(original)
def wrapper(*args):
    pass
show(lambda: (wrapper.__name__, wrapper.__qualname__, wrapper.__doc__, list(vars(wrapper)), wrapper.__wrapped__ is original, functools.WRAPPER_ASSIGNMENTS))
class Plain:
    "A class."
    size = 1
@wraps(Plain)
def factory():
    return Plain()
show(lambda: (factory.__name__, factory.size, factory.__doc__, type(factory)))
show(lambda: isinstance(factory(), factory))
fixed = partial(partial(original, 1), b=3)
show(lambda: (fixed(), fixed(b=4), fixed.func is original, fixed.args, fixed.keywords, partial(int, "7", base=8), type(fixed), vars(fixed)))
show(lambda: partial(1))
show(lambda: fixed.__name__)
show(lambda: setattr(fixed, "args", ()))
class Derived(partial):
    pass
show(lambda: (Derived(len, "a"), Derived(partial(max, 1), 2).args, partial(Derived(max, 1), 2).args))
class Switch:
    def turn(self, state):
        return state
    on = partialmethod(turn, True)
    odd = partial(max, 0, key=lambda item: item == 0)
show(lambda: (Switch().on(), Switch.on(Switch()), type(Switch().on), type(Switch.on), type(Switch().odd)))
show(lambda: (reduce(max, [1, 3, 2]), reduce(max, [], 0), type(reduce)))
show(lambda: reduce(max, []))
show(lambda: reduce(max, 1))
show(lambda: (sorted([1, 3, 2], key=cmp_to_key(lambda a, b: b - a)), type(cmp_to_key(max))))
@lru_cache(maxsize=2)
def double(n):
    print("computing", n)
    return n * 2
show(lambda: ([double(n) for n in (1, 2, 1, 3, 2, 1.0, 2.0)], double(n=1), double.cache_info(), double.cache_clear(), double.cache_info()))
show(lambda: (type(double), list(vars(double)), double.__name__))
show(lambda: double([]))
show(lambda: lru_cache(original)(1))
show(lambda: functools.cache(original).cache_parameters())
@lru_cache(None)
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
show(lambda: (fibonacci(50), fibonacci.cache_info()))
def cached():
    class Circle:
        @functools.cached_property
        def area(self):
            print("once")
            return 3
    circle = Circle()
    return circle.area, circle.area, vars(circle), type(Circle.area), isinstance(Circle.area, property)
show(lambda: cached())
for root in "lt", "le", "gt", "ge":
    def compare(self, other):
        print(root, end=" ")
        return getattr(self.n, "__%s__" % root)(other.n)
    def equal(self, other):
        print("eq", end=" ")
        return self.n == other.n
    Ranked = total_ordering(type("Ranked", (), {"__%s__" % root: compare, "__eq__": equal}))
    one, two = Ranked(), Ranked()
    one.n, two.n = 1, 2
    for a, b in (one, two), (two, one), (one, one):
        print(a < b, a <= b, a > b, a >= b)
    print(list(vars(Ranked))[-3:], Ranked.__le__.__name__, Ranked.__gt__.__qualname__)
show(lambda: total_ordering(Plain))
