"""The start of each program that walks a class. It uses every name on the class, and on an instance if there is one."""

import builtins

# Reading these raises AttributeError in CPython too, until they have been set.
UNSET = ("__abstractmethods__", "__annotations__", "__annotate__", "characters_written", "__name__")


def generator():
    yield


async def coroutine():
    pass


def samples():
    mapping = {"a": 1}
    views = [mapping.keys(), mapping.values(), mapping.items()]
    containers = ["ab", b"ab", (1, 2), [1, 2], {1}, frozenset([1]), range(3), mapping, *views]
    descriptors = [property(len), classmethod(len), staticmethod(len), list.append, int.__add__, vars(type)["__name__"]]
    callables = [generator, len, (1).__add__, classmethod(generator).__get__(1), int]
    others = [7, 1.5, True, None, ..., slice(1, 2), generator(), coroutine(), vars(int), builtins, super(int, 1)]
    iterators = [*map(iter, containers), reversed([1]), reversed("a"), enumerate("a"), map(len, "a"), zip("a")]
    return containers + descriptors + callables + others + iterators


def instance_of(cls):
    """A list of one instance, or an empty one."""
    found = [sample for sample in samples() if type(sample) is cls]
    for arguments in ((), ([1],), (2000, 1, 1)):
        try:
            return found[:1] or [cls(*arguments)]
        except Exception:
            pass
    return []


def call_with_odd_arguments(method, instance):
    """Nearly any error is fair here. A crash is not, nor a NameError, which is a fault in a model."""
    for arguments in ((), (instance,), (1,), ("a", None)):
        try:
            method(*arguments)
        except NameError:
            raise
        except BaseException:
            pass


def use(cls, name, is_native):
    vars(cls)[name]
    for instance in instance_of(cls) if is_native and name not in UNSET else ():
        try:
            value = getattr(instance, name)
        except (ValueError, OSError):
            continue
        if callable(value):
            call_with_odd_arguments(value, instance)
