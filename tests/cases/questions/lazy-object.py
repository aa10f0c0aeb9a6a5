# Why does isinstance wake my lazy object?
import operator
empty = object()
def proxy(func):
    def inner(self, *args):
        if self._wrapped is empty:
            print("setup"); self._wrapped = self._make()
        return func(self._wrapped, *args)
    return inner
class Lazy:
    _wrapped = empty
    def __init__(self, make): self.__dict__["_make"] = make
    __getattr__ = proxy(getattr)
    __class__ = property(proxy(operator.attrgetter("__class__")))
    __str__ = proxy(str); __len__ = proxy(len); __eq__ = proxy(operator.eq); __hash__ = proxy(hash); __dir__ = proxy(dir)
l = Lazy(lambda: "text")
print(type(l).__name__); print(isinstance(l, Lazy)); print(isinstance(l, str), len(l), l == "text", l.upper())
try: "".join([l])
except TypeError as e: print(e)
try: "a" + l
except TypeError as e: print(e)
