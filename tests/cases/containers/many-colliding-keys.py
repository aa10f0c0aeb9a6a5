import functools
from collections import Counter, OrderedDict


class Quiet:
    def __init__(self, name):
        self.name = name

    def key(self):
        return self.name.lower()

    def __hash__(self):
        return 42

    def __eq__(self, other):
        return isinstance(other, Quiet) and self.key() == other.key()


names = [*map(Quiet, "abcdefghABC")]
length = functools.lru_cache(4)(lambda each: len(each.name))
print(len(dict.fromkeys(names)), len(OrderedDict.fromkeys(names)), len(Counter(names)))
print(sum(map(length, names + names[::-1])), length.cache_info())
