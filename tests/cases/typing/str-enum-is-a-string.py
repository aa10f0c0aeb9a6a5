# A str enum member passes isinstance(x, str), so why does it format differently after an upgrade?
from enum import Enum


class Color(str, Enum):
    RED = "red"


def encode(value):
    if type(value) is str:
        return "exact"
    return "subclass" if isinstance(value, str) else "other"


print(encode(Color.RED), encode(Color.RED.value), encode(Color), f"{Color.RED}", "" + Color.RED)
print(isinstance("red", Color), "red" == Color.RED, Color("red") is Color.RED)
print("red" in Color)
