# Sorting is stable, and makes CPython's comparisons in CPython's order.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Noisy:
    def __init__(self, value):
        self.value = value
    def __lt__(self, other):
        log.append((self.value, other.value))
        return self.value < other.value
for values in [3, 1, 2], [1, 2, 3, 0], [5, 4, 4, 3, 3, 6, 1], [2, 2, 1, 1, 0, 7, 8], [9, 8, 7], [1], []:
    for reverse in False, True:
        log = []
        print([item.value for item in sorted(map(Noisy, values), reverse=reverse)], log)
pairs = [(n * 7919 % 13, n) for n in range(300)]
print(sorted(pairs, key=lambda pair: pair[0]) == sorted(pairs), sorted(pairs, key=lambda pair: pair[0], reverse=True)[:5])
show(lambda: sorted([1, "a"]))
show(lambda: sorted([None, None]))
show(lambda: sorted([int, str]))
show(lambda: (sorted("bca", key=None), sorted({2: 0, 1: 0}), sorted([1.5, 1, True])))
show(lambda: sorted([float("nan"), 2, 1, float("nan"), 0]))
show(lambda: sorted([{1}, {2}, set(), {1, 2}]))
items = [2, 1]
show(lambda: items.sort(key=lambda item: items.append(0) or item))
show(lambda: items.sort(key=lambda item: 1 / (item - 2)))
print(items)
