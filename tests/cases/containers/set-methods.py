# Sets, in CPython's order wherever the hashes are fixed.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: ({3, 1, 2}, {8, 0, 16, 24}, set([8, 0, 16, 24]), {100, 20, 3, -1, -2, 64}, {1.5, 2, (1, 2)}, set(), frozenset(), frozenset([9, 1])))
show(lambda: [item for item in {33, 1, 17, 9, 25, 41}])
show(lambda: {1}.add([]))
show(lambda: {([],)})
show(lambda: [] in {1})
show(lambda: {1}.remove(2))
show(lambda: set().pop())
show(lambda: set(1))
show(lambda: {1} | [2])
show(lambda: {1}[0])
show(lambda: ({1} in {frozenset([1])}, {1} == frozenset([1]), {1} < {1, 2}, {1} >= {2}, {1} != {1}, {1} == [1]))
show(lambda: ({1}.issubset([1, 2]), {1}.issuperset([1, 1]), {1}.isdisjoint([2]), type(frozenset() | {1}), type({1} & frozenset())))
show(lambda: frozenset([]) is frozenset([]))
class Tags(set):
    pass
show(lambda: (Tags([1]), Tags(), Tags([1]) | {2}, Tags([1]).copy()))
growing = {1}
show(lambda: [growing.add(item + 1) for item in growing])
state = 1
def pick(limit):
    global state
    state = (state * 1103515245 + 12345) % 2147483648
    return state // 65536 % limit
def some():
    return [pick(200) - 20 for _ in range(pick(4) * pick(9))]
names = (
    "union intersection difference symmetric_difference update intersection_update difference_update "
    "symmetric_difference_update"
).split()
for name in names:
    for kind in set, list, dict.fromkeys:
        orders = []
        for _ in range(25):
            left = set(some())
            for item in some() + list(left)[:: pick(4) + 2]:
                left.discard(item)
            result = getattr(left, name)(kind(some() + list(left)[: pick(9)]))
            result = left if result is None else result
            for item in some()[:3]:
                result.add(item)
            orders.append((tuple(result), tuple(result.copy()), result.pop() if result else 0))
        print(name, hash(tuple(orders)))
