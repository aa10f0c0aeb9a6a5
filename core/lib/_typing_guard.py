"""The models read a class's attributes less often than CPython does, which a metaclass could notice."""

from _model import lookup, refuse

PLAIN_READ = lookup(type, "__getattribute__")


def unwatched(thing: object) -> None:
    meta = type(thing)
    if issubclass(meta, type) and lookup(meta, "__getattribute__") is not PLAIN_READ:
        refuse("giving typing a class whose metaclass defines __getattribute__")
