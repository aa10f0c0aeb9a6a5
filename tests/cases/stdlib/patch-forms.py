# Patching by path and by object, in a block and as a decorator.
import datetime
from unittest import mock
from unittest.mock import PropertyMock, patch

import shop

real = shop.Cart
with patch("shop.Cart", spec=True) as fake:
    print(isinstance(fake(), real), isinstance(fake, real), callable(fake()), repr(fake()).split(" id")[0])
with patch("shop.Cart", autospec=True) as fake:
    print(isinstance(shop.Cart(), real), repr(fake().total).split(" id")[0])
with patch("shop.isinstance", return_value=True) as lie:
    print(shop.is_cart(1), lie.call_args)
with patch.object(real, "total", autospec=True, return_value=5) as total:
    cart = real()
    print(cart.total(), total.call_args[0][0] is cart)
with patch.object(real, "size", new_callable=PropertyMock, return_value=2), patch.object(cart, "new", 1, create=True):
    print(cart.size, cart.new)
print(shop.Cart is real, vars(cart), cart.total(), hasattr(shop, "isinstance"), type(vars(real)["size"]))


@patch("shop.is_cart")
@patch.object(shop, "RATE", 9)
@mock.patch("shop.Cart.total")
def test(first, total, is_cart):
    print(first, shop.RATE, total is real.total, is_cart is shop.is_cart)


test(0)
print(test.__name__, shop.RATE)
patcher = patch("shop.Cart", new=dict)
print(patcher.start(), shop.is_cart({}), patcher.stop(), shop.is_cart({}))
today = datetime.date(2020, 1, 2)
for path in ("datetime.date", "datetime.date.today", "shop.Cart.nope", "shop"):
    try:
        with patch(path):
            print(isinstance(today, datetime.date))
    except (TypeError, AttributeError) as error:
        print(error)
# file: shop.py
RATE = 1


class Cart:
    size = property(len)
    def total(self): return 0


def is_cart(value):
    return isinstance(value, Cart)
