# Why is "red" not in my Enum?
from enum import Enum, IntEnum, Flag, auto, unique, EnumMeta
class Color(str, Enum):
    RED = "red"; BLUE = "blue"; ALIAS = "red"
    @classmethod
    def _missing_(cls, v): return cls.BLUE
print(Color.RED, f"{Color.RED}", "%s" % Color.RED, repr(Color("x")), list(Color), Color.__members__, isinstance(Color.RED, str), isinstance(Color, EnumMeta), type(Color.RED))
try: print("red" in Color)
except TypeError as e: print(e)
try: Color.RED = 1
except AttributeError as e: print(e)
try: Color.GREEN
except AttributeError as e: print(e)
class Meta(EnumMeta):
    def __instancecheck__(cls, x): return any(x == m.value for m in cls)
class N(Enum, metaclass=Meta):
    A = 1
print(isinstance(1, N), isinstance(N.A, N), dir(N)[:2])
N(5)
