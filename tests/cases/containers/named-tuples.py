# collections.namedtuple.
from collections import namedtuple


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


Point = namedtuple("Point", "x, y")
point = Point(1, y=2)
show(lambda: (point, point.x, point._replace(y=5), point._asdict(), Point._make("ab"), Point._fields, Point.__doc__, Point.__mro__))
show(lambda: list(vars(Point)))
show(lambda: (type(Point.x), Point.x.__doc__, Point.__module__, Point._make.__qualname__, isinstance(point, tuple), point == (1, 2)))
show(lambda: Point(1))
show(lambda: Point(1, 2, 3))
show(lambda: Point(1, 2, z=3))
show(lambda: Point._make([1]))
show(lambda: point._replace(z=1))
show(lambda: setattr(point, "x", 1))
show(lambda: setattr(point, "z", 1))
show(lambda: namedtuple("P", "x _y"))
show(lambda: namedtuple("P", "x def"))
show(lambda: namedtuple("P", "x x"))
show(lambda: namedtuple("P", ["1a"]))
show(lambda: (namedtuple("P", "a def a", rename=True)._fields, namedtuple("One", "a")(1), namedtuple("Empty", "")()))
show(lambda: (namedtuple("P", "x y", defaults=[0])(1), namedtuple("P", "x y", defaults=[0])._field_defaults))
class Named(Point):
    def norm(self):
        return self.x + self.y
show(lambda: (Named(1, 2), Named(1, 2)._replace(x=0).norm(), isinstance(point, namedtuple("Point", "x y"))))
show(lambda: isinstance(point, namedtuple))
