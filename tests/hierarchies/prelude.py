"""The start of every generated program: hooks that log their calls, and the ways to report a statement."""

import abc
import collections.abc as cabc  # noqa: F401 (these two are for the generated statements)
import numbers  # noqa: F401

log = []
registries = []


def label(thing):
    return thing.__name__ if issubclass(type(thing), type) else "a " + type(thing).__name__


def note(event, *things):
    log.append(event + "(" + ", ".join([label(thing) for thing in things]) + ")")


def among(thing, names):
    return label(thing).split()[-1] in names.split()


def fail():
    raise LookupError("from a hook")


class Answer:
    def __init__(self, truth):
        self.truth = truth

    def __bool__(self):
        note("bool")
        return self.truth


class Mixin:
    """What a custom mro() slips in."""

    __slots__ = ()


class Proxy:
    def __init__(self, target):
        self.target = target

    @property
    def __class__(self):
        note("proxied", self.target)
        return type(self.target)

    def __getattr__(self, name):
        return getattr(self.target, name)


class LookAlike:
    """Not a class, but its __bases__ lets it pass for one."""

    def __init__(self, *bases):
        self.__bases__ = bases


def outcome(action, *arguments):
    del log[:]
    try:
        return repr(action(*arguments))
    except RecursionError:
        raise  # Registrations made a cycle. How far CPython follows it is not modelled, so the program ends.
    except Exception as error:
        return type(error).__name__


def check(action):
    print("?", outcome(action), *log)


def change(action):
    print("!", outcome(action), *log)


def stand_in(name, error):
    """Takes the place of a class that could not be made."""
    print("!", name, type(error).__name__)
    return type(name, (), {})


def register(base, cls):
    """A registry's order is chance, so it holds either one class or only classes whose checks run no hook."""
    is_silent = type(cls) is type
    earlier = [was_silent for holder, was_silent in registries if holder is base]
    if all(earlier) if is_silent else not earlier and base.__module__ == __name__:
        registries.append((base, is_silent))
        base.register(cls)


def change_metaclass(cls, metaclass):
    """The engine refuses an ABC that ABCMeta did not set up."""
    if issubclass(type(cls), abc.ABCMeta) or not issubclass(metaclass, abc.ABCMeta):
        cls.__class__ = metaclass


def check_crowd(members, subjects):
    """Asks an ABC with a crowded registry. A "no" visits every member, so its hook calls are a fixed set."""
    crowd = abc.ABCMeta("Crowd", (), {})
    for member in members:
        outcome(crowd.register, member)
    for subject in subjects:
        if outcome(issubclass, subject, crowd) != "False":
            # Whether a member's "yes" or another's error came first is chance, and so is what has been cached.
            print("? stopped")
            return
        print("? False", *sorted(set(log)))
