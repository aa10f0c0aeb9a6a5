# ChainMap, UserDict, UserList and UserString.
import collections
from collections import ChainMap, UserDict, UserList, UserString


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


chain = ChainMap({1: "a"}, {1: "b", 2: "c"})
show(lambda: (chain, chain[1], chain[2], len(chain), list(chain), chain.get(3), chain.new_child(), chain.parents, dict(chain), chain.copy()))
show(lambda: chain[3])
show(lambda: chain.pop(2))
show(lambda: chain | {5: 5})
class Upper(UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.upper(), value)
    def __missing__(self, key):
        return "missing"
upper = Upper({"a": 1}, b=2)
show(lambda: (upper, upper.data, upper["z"], upper.get("z"), upper.copy(), list(upper.items()), upper == {"A": 1, "B": 2}, isinstance(upper, dict)))
show(lambda: (upper | {"c": 3}, type({"c": 3} | upper)))
show(lambda: UserDict()["a"])
show(lambda: (UserDict.__mro__, UserList.__mro__, UserString.__mro__))
items = UserList([3, 1])
show(lambda: (items.append(2), items.sort(), items + [0], [0] + items, type(items[:1]), items * 2, items == [1, 2, 3], items < [9], isinstance(items, list)))
show(lambda: hash(items))
text = UserString("Hello")
show(lambda: (text, text.upper(), type(text.lower()), text + "!", text[1:], text == "Hello", "ell" in text, text.split("l"), len(text), str(text)))
show(lambda: (isinstance(text, str), hash(text) == hash("Hello"), int(UserString(5))))
show(lambda: collections.Iterable)
show(lambda: (hasattr(collections, "Mapping"), hasattr(collections, "nothing")))
