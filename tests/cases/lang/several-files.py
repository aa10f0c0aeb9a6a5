import importlib, sys
import models
from shop import cart
from shop.cart import Item as Same
old = models.User()
importlib.reload(models)
print(isinstance(old, models.User), Same is cart.Item, cart.Item, cart.User is models.User)
del sys.modules["models"]
import models as second
print(second is models, cart.__package__, cart.__name__)
from models import *
print(User, "_hidden" in dir())
try:
    import shop.nothing
except ImportError as error:
    print(error)
cart.fail()
# file: models.py
print("loading", __name__)
_hidden = 1
class User: pass
# file: shop/__init__.py
print("package", __name__)
# file: shop/cart.py
from models import User
from . import prices
from .prices import RATE
class Item: pass
def fail():
    raise KeyError(RATE)
# file: shop/prices.py
RATE = 2
