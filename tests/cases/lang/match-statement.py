class Point:
    __match_args__ = ("x", "y")
    def __init__(self, x, y):
        self.x, self.y = x, y
class Color:
    RED = "red"
def describe(value):
    match value:
        case None | True:
            return "singleton"
        case 0 | -1 | 1.5:
            return "number"
        case Color.RED:
            return "red"
        case str(text) if len(text) > 3:
            return f"long {text}"
        case []:
            return "empty"
        case [x] | (x, 0):
            return f"one {x}"
        case [first, *_, last] if first == last:
            return "round"
        case first, *rest:
            return f"{first} then {rest}"
        case {"kind": "a", "n": int() as n, **rest}:
            return f"mapping {n} {rest}"
        case Point(0, y=0):
            return "origin"
        case Point(x, Point(y=y)):
            return f"nested {x} {y}"
        case int(n) | float(n):
            return f"numeric {n}"
        case _:
            return "other"
for value in (None, True, 1, False, -1, "red", "ab", "abcd", [], (5,), [4, 0], [1, 2, 1], range(3), {"kind": "a", "n": 1, "z": 0},
              {"kind": "a"}, Point(0, 0), Point(1, Point(2, 3)), Point(1, 2), 2.5, b"x"):
    print(describe(value))
match = {"case": 1}
match["case"] = 2
print(match)
match Point(1, 2):
    case Point(1, 2, 3):
        pass
