# One variable for each kind of struct, and instances held in every way that is counted.
class Point:
    pass


class Slotted:
    __slots__ = ("left", "right")


class Bag(list):
    pass


def remember(item):
    return lambda: item


small, zero, negative, cached_late, large, huge = 123, 0, -7, 1000, 2**40 + 5, -(2**31)
truth, nothing, real, text = True, None, 2.5, "hello"
pair, items, table = (1, 2), [1, 2, 3], {"a": 1}
builtin, meta, root = int, type, object

alone = Point()
twice = again = Point()
contained = Point()
holders = [contained, (contained, 1), {contained: contained}, {contained}]
attribute = Point()
alone.friend = attribute
Point.shared = attribute
slotted = Slotted()
slotted.left = slotted.right = in_slots = Point()
captured = Point()
closure = remember(captured)
looped = Bag()
looped.append(looped)
dropped = Point()
temporary = [dropped, dropped]
del temporary
