# Weak references to objects that the program still holds.
import weakref
from collections.abc import Callable, Hashable, Iterable, MutableMapping, MutableSet


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Thing:
    def greet(self):
        return type(self).__name__
    def __len__(self):
        return 2
    def __add__(self, other):
        return "added"
thing = Thing()
reference, proxy = weakref.ref(thing), weakref.proxy(thing)
show(lambda: (reference() is thing, reference is weakref.ref(thing), reference == weakref.ref(Thing), hash(reference) == hash(thing), type(reference)))
show(lambda: (type(proxy), proxy.__class__, isinstance(proxy, Thing), isinstance(proxy, weakref.ProxyTypes), proxy.greet(), len(proxy), proxy + 1, proxy == thing))
show(lambda: (isinstance(proxy, Iterable), isinstance(proxy, Hashable), isinstance(proxy, Callable), callable(proxy), type(weakref.proxy(Thing))))
show(lambda: (setattr(proxy, "size", 1), thing.size, weakref.proxy(Thing)().greet(), isinstance(thing, weakref.proxy(Thing))))
show(lambda: proxy.nothing)
show(lambda: hash(proxy))
show(lambda: weakref.ref(1))
show(lambda: weakref.proxy([]))
class Slotted:
    __slots__ = ()
show(lambda: weakref.ref(Slotted()))
def local():
    held = [Thing()]
    return weakref.ref(held[0])() is held[0]
show(lambda: local())
values = weakref.WeakValueDictionary(a=thing)
keys = weakref.WeakKeyDictionary({thing: 1, Thing: 2})
members = weakref.WeakSet([thing])
show(lambda: (values["a"] is thing, list(values), len(values), values.get("z"), "a" in values, values.setdefault("b", Thing), values.pop("b")))
show(lambda: (keys[thing], len(keys), list(keys.values()), 1 in keys, keys.pop(Thing), keys.get(Thing)))
show(lambda: (thing in members, len(members), 1 in members, type(members), isinstance(members, MutableSet), isinstance(keys, MutableMapping), isinstance(keys, dict)))
show(lambda: values["z"])
show(lambda: values.__setitem__("n", 1))
