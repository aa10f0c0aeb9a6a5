# A custom MRO that lists a class twice, and weak references on variable-sized instances.
class Answer:
    pass


class Meta(type):
    def mro(cls):
        return [*super().mro()[:-1], Answer, object]


class Number(Answer, int):
    pass


class Other:
    pass


class Slotted(Other, Number):
    __slots__ = ()


def attempt(action):
    try:
        print(action())
    except TypeError as error:
        print(error)


attempt(lambda: Meta("C", (Meta("B", (Meta("A", (), {}),), {}),), {}).__mro__)
attempt(lambda: setattr(Number(), "__class__", Slotted))
for base in int, tuple, bytes:
    for slots in ("__weakref__",), ("__dict__",), ("a",):
        attempt(lambda: type("C", (base,), {"__slots__": slots}).__weakrefoffset__)
