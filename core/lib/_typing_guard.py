"""The models read a hint's attributes less often than CPython does, which a program could notice."""

from _model import lookup, refuse


def unwatched(thing: object) -> None:
    if type(lookup(type(thing), "__getattribute__")) is type(unwatched):
        refuse("giving typing something whose type defines __getattribute__")
