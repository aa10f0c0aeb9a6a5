# file: shapes.py
class Shape: pass
# file: main.py
import importlib, shapes
from shapes import Shape
s = Shape()
importlib.reload(shapes)
print(isinstance(s, shapes.Shape), isinstance(s, Shape), type(s), shapes.Shape.__module__)
