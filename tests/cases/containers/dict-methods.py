# Dicts, their views and their errors.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


table = dict([("a", 1)], b=2)
show(lambda: (table, table["a"], table.get("z"), table.get("z", 0), "a" in table, len(table), list(table)))
show(lambda: table["z"])
show(lambda: table[(1, 2)])
show(lambda: table[[]])
show(lambda: table.get([]))
show(lambda: {[]: 1})
show(lambda: {}.pop([]))
show(lambda: {}.popitem())
show(lambda: table.pop("z"))
show(lambda: dict([1]))
show(lambda: dict([(1, 2, 3)]))
show(lambda: dict(1))
show(lambda: (dict(["ab", "cd"]), dict(zip("ab", range(2))), dict.fromkeys("ab"), dict.fromkeys([1], 0), {1: "a", 1.0: "b", True: "c"}))
show(lambda: (table.setdefault("c", 3), table.setdefault("c", 4), table.pop("a"), table.popitem(), table.update({1: 2}, z=0), table))
show(lambda: (table.keys(), table.values(), table.items(), len(table.items()), ("b", 2) in table.items(), 2 in table.values()))
show(lambda: [type(iter(view)).__name__ for view in (table, table.values(), table.items())])
show(lambda: list(reversed(table)))
show(lambda: list(reversed(table.items())))
show(lambda: table | {"b": 0})
show(lambda: table | [(1, 2)])
show(lambda: (table == dict(reversed(list(table.items()))), table != {}, table == 1))
show(lambda: table < table)
show(lambda: table.keys()[0])
show(lambda: hash(table.keys()))
numbers = {1: 1, 2: 2, 9: 3}
show(lambda: (numbers.keys() & {1, 9}, numbers.keys() | [17], numbers.keys() - [1], numbers.keys() ^ {2, 3}, [1, 5] - numbers.keys()))
show(lambda: (numbers.keys() == {1, 2, 9}, numbers.keys() != {1}, numbers.keys() > {1}, numbers.keys() <= {1}, {1} < numbers.keys()))
show(lambda: (numbers.items() & {(1, 1)}, numbers.keys().isdisjoint([3]), numbers.keys() == [1, 2, 9], numbers.values() == numbers.values()))
show(lambda: numbers.keys().mapping)
show(lambda: [numbers.update({key + 20: 0}) for key in numbers])
numbers[0] = numbers
numbers[1] = numbers.values()
print(numbers)
class Defaults(dict):
    def __missing__(self, key):
        return key * 2
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)
show(lambda: (Defaults(a=1)["z"], Defaults().get("z"), Defaults.fromkeys("a"), type(Defaults().copy()), Defaults().setdefault(1)))
class Lookalike:
    def keys(self):
        return "ab"
    def __getitem__(self, key):
        return key.upper()
show(lambda: (dict(Lookalike()), {**Lookalike()}))
class Key:
    def __hash__(self):
        print("hash")
        return 1
one = {}
one.setdefault(Key(), 1)
show(lambda: (dict(one) == one, len(set(one)), len(one.copy())))
