# What the programs of special.ts share. Each question prints one line: its result, and the methods that it called.
import abc  # noqa: F401 (the generated statements use these two)
import operator  # noqa: F401

calls = []


def note(name):
    calls.append(name)


def fail():
    raise KeyError


def call(callee):
    return callee()


class Field:
    def __set_name__(self, owner, name):
        note("set_name " + owner.__name__)


def stand_in(error):
    print("no class:", type(error).__name__)
    return type("StandIn", (), {})


def bare(cls):
    """An instance, made past the hooks of the program."""
    builtin = [base for base in cls.__mro__ if base.__module__ == "builtins"][0]
    try:
        return builtin.__new__(cls)
    except TypeError:
        return object()


def ask(question):
    try:
        result = question()
        answer = repr(result) if type(result) in (str, int, bool, float) else type(result).__name__
    except Exception as error:
        answer = type(error).__name__
    print("?", answer, *calls)
    calls.clear()
