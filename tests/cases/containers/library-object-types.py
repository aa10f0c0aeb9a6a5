# What the objects of the library modules are, as type checks see them.
import collections
import contextlib
import copy
import functools
import itertools
import threading
import types
import weakref
from collections import abc


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def function(*args):
    "Text."
values = [
    collections.OrderedDict(), collections.OrderedDict().keys(), collections.OrderedDict().values(), collections.OrderedDict().items(),
    iter(collections.OrderedDict()), collections.defaultdict(), collections.Counter(), collections.deque(), iter(collections.deque()),
    collections.ChainMap(), collections.UserDict(), collections.UserList(), collections.UserString(""), collections.namedtuple("P", "")(),
    itertools.count(), itertools.chain(), itertools.tee("")[0], next(itertools.groupby("a"))[1], functools.partial(function),
    functools.lru_cache()(function), functools.partialmethod(function), functools.singledispatch(function), functools.cmp_to_key(max),
    contextlib.suppress(), contextlib.ExitStack(), threading.Lock(), threading.RLock(), weakref.ref(function), weakref.WeakSet(),
    weakref.WeakValueDictionary(), {}.keys(), {}.values(), {}.items(), range(0), slice(0), zip(), map(len, ""), filter(None, ""),
    enumerate(""), reversed([]), set(), frozenset(), None, ..., NotImplemented, KeyError(),
]
kinds = "Hashable Iterable Iterator Reversible Sized Container Callable Sequence MutableSequence Set Mapping MutableMapping MappingView".split()
for value in values:
    print(type(value).__mro__, type(type(value)).__name__, hasattr(value, "__dict__"))
    print("   ", *[kind for kind in kinds if isinstance(value, getattr(abc, kind))])
for cls in map(type, values):
    show(lambda: type("Child", (cls,), {}).__base__.__name__)
show(lambda: [type(each).__name__ for each in (functools.reduce, functools.wraps, functools.cmp_to_key, itertools.tee, copy.copy, weakref.proxy, collections.namedtuple, threading.get_ident)])
show(lambda: (functools.reduce, itertools.tee, weakref.proxy, threading.Lock, collections.deque.append, collections.OrderedDict.keys, dict.fromkeys.__name__))
show(lambda: [(each.__module__, each.__qualname__) for each in (functools.wraps, functools.lru_cache, functools.singledispatch, collections.namedtuple, copy.deepcopy, contextlib.contextmanager)])
show(lambda: (isinstance(functools.partial(function), types.FunctionType), isinstance(functools.lru_cache()(function), types.FunctionType)))
show(lambda: (collections.OrderedDict[str, int], collections.deque[int], collections.defaultdict[str, int], collections.Counter[str], functools.partial[int]))
show(lambda: (collections.ChainMap[str, int], collections.UserList[int], enumerate[int], itertools.chain[int], weakref.ref[int]))
show(lambda: (weakref.WeakSet[int], weakref.WeakValueDictionary[int, int], functools.partialmethod[int], functools.cached_property[int]))
show(lambda: type({}.keys())())
show(lambda: type(iter([]))())
show(lambda: type(threading.Lock())().locked())
show(lambda: type("Both", (collections.OrderedDict, collections.defaultdict), {}))
show(lambda: type("Both", (collections.Counter, collections.OrderedDict), {})("abca"))
show(lambda: type("Both", (collections.deque, list), {}))
show(lambda: (sorted(vars(collections.UserDict())), sorted(vars(collections.ChainMap())), vars(collections.Counter()), vars(contextlib.suppress())))
