import importlib, sys
import pkg.sub.mod as m
import pkg
from pkg.sub import mod, NAME
from pkg import *
print(m is mod, NAME, pkg.sub.mod.K, extra.__name__, [k for k in vars(m) if k.startswith("__")])
sys.path.insert(0, sys.path[0] + "/pkg" if sys.path[0] else "pkg")
import sub.mod
print(sub.mod.K is m.K, isinstance(sub.mod.K(), m.K))
import ns.thing
print(ns.thing.__name__, ns.__name__)
try:
    import broken
except ZeroDivisionError:
    print("broken" in sys.modules)
try:
    import cyc_a
except ImportError as e:
    print(type(e).__name__)
print(importlib.import_module(".mod", "pkg.sub") is m, __import__("pkg.sub", fromlist=["x"]).__name__)
from pkg.sub.mod import up
up()
# file: pkg/__init__.py
__all__ = ["extra"]
# file: pkg/extra.py
# file: pkg/sub/__init__.py
"""Doc."""
NAME = __name__, __doc__, __package__
# file: pkg/sub/mod.py
class K: pass
def up():
    from ... import x
# file: ns/thing.py
x = 1
# file: broken.py
1 / 0
# file: cyc_a.py
from cyc_b import B
class A: pass
# file: cyc_b.py
from cyc_a import A
class B: pass
