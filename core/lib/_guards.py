"""Refusals for programs that could notice what the models of typing and enum leave out."""

from _model import loaded_modules, lookup, refuse

PLAIN_READ = lookup(type, "__getattribute__")


def unwatched(thing: object) -> None:
    """The models read a class's attributes less often than CPython does."""
    meta = type(thing)
    if issubclass(meta, type) and lookup(meta, "__getattribute__") is not PLAIN_READ:
        refuse("giving typing a class whose metaclass defines __getattribute__")


def unheard_deprecation(applies: object) -> None:
    """Only a program that uses `warnings` can tell that no warning was given."""
    if applies and "warnings" in loaded_modules():
        refuse("this DeprecationWarning")
