# copy and deepcopy, and the hooks that they ask.
import copy
import threading
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Node:
    def __init__(self, *children):
        print("init")
        self.children = list(children)
root = Node(Node())
root.parent = root
shallow, deep = copy.copy(root), copy.deepcopy(root)
show(lambda: (shallow.children is root.children, deep.children is root.children, deep.parent is deep, type(deep) is Node, "__slotnames__" in vars(Node)))
show(lambda: [copy.deepcopy(value) is value for value in (1, "a", (1,), ([],), Node, len, show, None, range(2), frozenset([1]), slice(1), ...)])
show(lambda: [copy.copy(value) is value for value in (([],), [], {}, set(), frozenset([1]), object())])
Pair = namedtuple("Pair", "a b")
class Items(list):
    pass
class Table(dict):
    pass
class Number(int):
    pass
for value in {1}, Pair([], 2), Items([1]), Table(a=[]), Number(3), OrderedDict(a=1), defaultdict(int, a=1), deque([1], 2), Counter("a"), KeyError("k"):
    show(lambda: (copy.copy(value), copy.deepcopy(value), type(copy.deepcopy(value))))
class Slotted:
    __slots__ = "a", "__b", "c"
    def __init__(self):
        self.a, self.__b = [], 2
show(lambda: (copy.deepcopy(Slotted())._Slotted__b, hasattr(copy.copy(Slotted()), "c"), Slotted().__reduce_ex__(4)[1:]))
class Stateful:
    def __getstate__(self):
        return "state"
    def __setstate__(self, state):
        print("restoring", state)
show(lambda: type(copy.copy(Stateful())))
class Own:
    def __copy__(self):
        return "copy"
    def __deepcopy__(self, memo):
        return type(memo)
show(lambda: (copy.copy(Own()), copy.deepcopy([Own()])))
class Single:
    instance = None
    def __new__(cls):
        cls.instance = cls.instance or super().__new__(cls)
        return cls.instance
show(lambda: copy.deepcopy(Single()) is Single())
class Spy:
    def __getattr__(self, name):
        print("asked for", name)
        raise AttributeError(name)
spy = Spy()
show(lambda: type(copy.deepcopy(spy)))
spy.a = 1
show(lambda: type(copy.copy(spy)))
show(lambda: copy.copy(item for item in []))
show(lambda: copy.deepcopy(threading.Lock()))
show(lambda: copy.deepcopy(copy))
show(lambda: copy.copy({}.keys()))
show(lambda: copy.replace(Pair(1, 2), a=0))
show(lambda: copy.replace(1))
