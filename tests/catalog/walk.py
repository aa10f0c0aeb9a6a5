"""The start of each program that walks a class. It uses every name on the class, and on an instance if there is one."""

import builtins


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


def outcome_of(action):
    """A dot if it works, and otherwise the name of its error."""
    try:
        action()
    except BaseException as error:
        return type(error).__name__
    return "."


def use(cls, name):
    """Prints how it goes to read the name on an instance, and to call it with each of four odd lists of arguments."""
    for instance in instance_of(cls):
        reading = outcome_of(lambda: getattr(instance, name))  # noqa: B023
        print(reading, end=" ")
        # A call of __init_subclass__ would change the class for the names that follow.
        if reading == "." and name != "__init_subclass__" and callable(getattr(instance, name)):
            for pick in (lambda own: (), lambda own: (own,), lambda own: (1,), lambda own: ("a", None)):
                for fresh in instance_of(cls):
                    print(outcome_of(lambda: getattr(fresh, name)(*pick(fresh))), end=" ")  # noqa: B023
