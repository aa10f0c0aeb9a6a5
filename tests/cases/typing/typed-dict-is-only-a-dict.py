# How do I tell whether a dict is my TypedDict?
from typing import TypedDict, get_type_hints


class Movie(TypedDict):
    title: str
    year: int


def fits(value, shape):
    hints = get_type_hints(shape)
    return value.keys() == hints.keys() and all(isinstance(value[k], t) for k, t in hints.items())


movie = Movie(title="Up", year="2009")
print(type(movie), fits(movie, Movie), fits({"title": "Up", "year": 2009}, Movie))
print(isinstance(movie, Movie))
