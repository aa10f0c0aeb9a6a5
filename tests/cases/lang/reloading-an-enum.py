# file: colors.py
import enum
class Color(enum.Enum):
    RED = 1
# file: main.py
import importlib, colors, sys
from colors import Color
first = Color.RED
again = importlib.reload(colors)
print(again is colors, first == colors.Color.RED, isinstance(first, Color), type(first).__module__)
sys.modules.pop("colors")
importlib.reload(colors)
