# Well-known recipes that join classes to the library's containers and wrappers.
import collections
import contextlib
import copy
import functools
import threading
import weakref
from abc import ABC, ABCMeta, abstractmethod


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Singleton(type):
    instances = weakref.WeakValueDictionary()
    lock = threading.Lock()
    def __call__(cls, *args):
        with Singleton.lock:
            if cls not in cls.instances:
                made = super().__call__(*args)
                cls.instances[cls] = made
            return cls.instances[cls]
class Config(metaclass=Singleton):
    pass
first = Config()
show(lambda: (first is Config(), isinstance(first, Config)))
class Ordered(type):
    @classmethod
    def __prepare__(mcs, name, bases):
        return collections.OrderedDict()
    def __new__(mcs, name, bases, body):
        cls = super().__new__(mcs, name, bases, body)
        cls.order = [key for key in body if key[0] != "_"]
        return cls
class Form(metaclass=Ordered):
    b = 1
    a = 2
    del b
    c = a
show(lambda: (Form.order, type(vars(Form))))
class Auto(type):
    @classmethod
    def __prepare__(mcs, name, bases):
        return collections.defaultdict(lambda: "auto", __name__=__name__)
class Colour(metaclass=Auto):
    red
show(lambda: Colour.red)
class Counted:
    def __init__(self, cls):
        functools.update_wrapper(self, cls, updated=())
        self.cls = cls
    def __call__(self):
        return self.cls()
    def __instancecheck__(self, value):
        return isinstance(value, self.cls)
@Counted
class Widget:
    "A widget."
show(lambda: (Widget.__name__, Widget.__doc__, isinstance(Widget(), Widget), type(Widget)))
@functools.lru_cache(maxsize=None)
class Cached:
    pass
show(lambda: (Cached() is Cached(), isinstance(Cached(), Cached.__wrapped__), Cached.__doc__))
show(lambda: isinstance(Cached(), Cached))
show(lambda: isinstance(Cached(), functools.partial(Cached)))
def subclassing(cls):
    @functools.wraps(cls, updated=())
    class Wrapped(cls):
        pass
    return Wrapped
@subclassing
class Plain:
    pass
show(lambda: (Plain.__mro__, Plain.__wrapped__ is Plain.__base__))
show(lambda: functools.wraps(Plain)(type("Other", (), {})))
class Parametrised(type):
    @functools.lru_cache(maxsize=None)
    def __getitem__(cls, item):
        return type(cls)("%s[%s]" % (cls.__name__, item.__name__), (cls,), {})
    @functools.lru_cache(maxsize=None)
    def __subclasscheck__(cls, other):
        print("checking", other.__name__)
        return False
class Box(metaclass=Parametrised):
    pass
show(lambda: (Box[int] is Box[int], issubclass(int, Box), issubclass(int, Box)))
class Shape(ABC):
    @functools.lru_cache()
    @abstractmethod
    def area(self):
        pass
    @abstractmethod
    def scale(self, factor):
        pass
    double = functools.partialmethod(scale, 2)
    @contextlib.contextmanager
    @abstractmethod
    def drawing(self):
        yield
show(lambda: sorted(Shape.__abstractmethods__))
class AttrDict(dict):
    def __init__(self, **items):
        super().__init__(items)
        self.__dict__ = self
show(lambda: (AttrDict(a=1).a, copy.copy(AttrDict(a=1))))
class Dotted(dict):
    __getattr__ = dict.__getitem__
    __setattr__ = dict.__setitem__
show(lambda: Dotted(a=1).a)
show(lambda: hasattr(Dotted(), "b"))
show(lambda: copy.deepcopy(Dotted(a=1)))
class Lenient(dict):
    __getattr__ = dict.get
show(lambda: copy.deepcopy(Lenient(a=1)))
class Proxy:
    def __init__(self, target):
        self.target = target
    @property
    def __class__(self):
        return type(self.target)
show(lambda: (type(copy.copy(Proxy(1))), type(copy.deepcopy(Proxy([1])))))
class Forwarder:
    def __init__(self, target):
        self.target = target
    def __getattr__(self, name):
        return getattr(self.target, name)
def attempt():
    try:
        copy.copy(Forwarder([]))
    except RecursionError:
        return "recursion"
show(lambda: attempt())
class Reduced:
    def __reduce__(self):
        return list, ((1, 2),)
show(lambda: (copy.copy(Reduced()), copy.deepcopy(Plain) is Plain, copy.copy(Shape) is Shape))
class Needy(tuple):
    def __new__(cls, a, b):
        return super().__new__(cls, (a, b))
show(lambda: copy.copy(Needy(1, 2)))
class Text(str):
    pass
class Real(float):
    pass
show(lambda: [type(copy.deepcopy(value)).__name__ for value in (Text("a"), Real(1), bytearray(b"a"), first.__init__.__self__)])
show(lambda: (type(copy.copy(Widget.__call__))))
class Timer(contextlib.ContextDecorator):
    def __enter__(self):
        print("start")
    def __exit__(self, *details):
        print("stop", details[0])
show(lambda: Timer()(lambda: 1)())
class Recent(collections.OrderedDict):
    def __getitem__(self, key):
        value = super().__getitem__(key)
        self.move_to_end(key)
        return value
recent = Recent(a=1, b=2)
show(lambda: (recent["a"], list(recent), list(recent.values())))
class Frozen(dict):
    def __hash__(self):
        return hash(frozenset(self.items()))
show(lambda: {Frozen(a=1): 1}[Frozen(a=1)])
class Typed(list):
    def __init__(self, items, kind=object):
        super().__init__(items)
show(lambda: Typed([1], kind=int))
class Numbered(enumerate):
    pass
class Pairs(zip):
    def __next__(self):
        return list(super().__next__())
show(lambda: (list(Numbered("a")), list(Pairs("ab", "cd"))))
@functools.total_ordering
class Ranking(type):
    def __lt__(cls, other):
        return issubclass(cls, other) and cls is not other
show(lambda: Ranking("A", (), {}) >= Ranking("B", (), {}))
