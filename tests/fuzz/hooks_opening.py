# Opens each program of hooks_fuzzer.c. Every hook runs the next of the `pending` functions, which the rest defines.
import abc

pending = []


def hook(result):
    def run(*args, **keywords):
        global last
        if pending:
            last = args[0] if args else None
            pending.pop()()
        return result

    return run


class M(abc.ABCMeta):
    def mro(cls):
        hook(0)(cls)
        return type.mro(cls)


class K:
    __hash__ = __index__ = __len__ = hook(1)
    __eq__ = __lt__ = __call__ = __instancecheck__ = __subclasscheck__ = __bool__ = hook(False)
    __repr__ = __format__ = __set_name__ = __get__ = __add__ = hook("k")


class S(str):
    __hash__ = hook(hash("x"))
    __eq__ = hook(True)


class A(metaclass=M):
    __subclasshook__ = __init_subclass__ = classmethod(hook(NotImplemented))


class B(A): ...


class C:
    __slots__ = ("x", "y")


class D: ...


def walk(*items):
    for item in items:
        yield hook(item)()


last = None
a, b, k = A(), B(), K()
items, table, bag = [k, K(), 1, K()], {k: 1, K(): k, "x": 2}, {k, K(), 2}
x, y, error, cursor = D(), C(), KeyError(k), iter(items)
