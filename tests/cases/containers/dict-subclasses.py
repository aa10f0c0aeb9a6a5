# OrderedDict, defaultdict and Counter.
from collections import Counter, OrderedDict, defaultdict


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


ordered = OrderedDict([("a", 1), ("b", 2)], c=3)
show(lambda: (ordered, OrderedDict(), ordered.keys(), ordered.items(), ordered.values(), type(iter(ordered)), list(reversed(ordered))))
show(lambda: (ordered.move_to_end("a"), list(ordered), ordered.move_to_end("c", last=False), list(ordered.items()), dict(ordered)))
show(lambda: ordered.move_to_end("z"))
show(lambda: (ordered == OrderedDict(a=1, b=2, c=3), ordered == dict(a=1, b=2, c=3), ordered != ordered.copy(), ordered.keys() == set("abc")))
show(lambda: (ordered.popitem(last=False), ordered.pop("z", 0), ordered.setdefault("q", []), ordered.popitem(), OrderedDict.fromkeys("ab", 0)))
show(lambda: OrderedDict().popitem())
show(lambda: ordered.pop("z"))
show(lambda: [ordered.pop(key) for key in ordered])
show(lambda: (ordered | {"n": 1}, {"n": 1} | ordered))
show(lambda: ordered < ordered)
class Logged(OrderedDict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)
    def __getitem__(self, key):
        print("get", key)
        return super().__getitem__(key)
logged = Logged(a=1, b=2)
show(lambda: (logged.pop("a"), logged.setdefault("z"), logged.get("b"), list(logged.items())))
show(lambda: logged.copy())
groups = defaultdict(list, z=[0])
groups["a"].append(1)
show(lambda: (groups, groups.default_factory, groups.get("q"), groups.copy(), defaultdict(), isinstance(groups, dict)))
show(lambda: defaultdict()["a"])
show(lambda: defaultdict(1))
show(lambda: groups | {1: 2})
class Tree(defaultdict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)
show(lambda: (Tree(int)[1], Tree(int)))
letters = Counter("abracadabra")
show(lambda: (letters, letters["z"], letters.most_common(2), letters.most_common(0), "".join(letters.elements()), Counter(), Counter(a=1)))
show(lambda: (letters + Counter("ax"), letters - Counter("aab"), letters & Counter("aax"), letters | Counter("xx"), -Counter(a=-1), +Counter(a=0)))
show(lambda: letters.total())
show(lambda: (Counter(a=1) == Counter(a=1, b=0), Counter(a=1) != Counter(b=1), Counter(a=1) == {"a": 1}))
show(lambda: (Counter(a=1) <= Counter(a=2), Counter(a=1) < Counter(b=1), Counter(a=1) >= Counter()))
show(lambda: Counter.fromkeys("a"))
show(lambda: letters + {})
letters.update({"a": 1}, q=2)
letters.subtract("cc")
print(letters)
letters -= Counter("b")
letters &= Counter("aabq")
del letters["nothing"]
print(letters, Counter.__mro__)
