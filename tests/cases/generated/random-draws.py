# Seeded draws of every modelled kind, and the heaps and searches made of them.
import bisect
import heapq
import random

state = 20270102

def below(bound):
    global state
    state = (state * 1103515245 + 12345) % 2**31
    return (state >> 8) % bound

def pick(*options):
    return options[below(len(options))]

def report(make_line, groups, size):
    """One line in full for each group, and a checksum of them all. To find a fault, print every line."""
    for _ in range(groups):
        total = 0
        for _ in range(size):
            line = repr(make_line())
            for byte in line.encode():
                total = (total * 257 + byte) % 1000000007
        print(total, line[:100])

def line():
    size = 1 + below(pick(5, 30, 200))
    items = list(range(size))
    random.shuffle(items)
    draws = [
        random.random(), random.getrandbits(1 + below(62)), random.randint(-size, size), random.randrange(size),
        random.randrange(0, 7 * size, 7), random.choice(items), random.uniform(1, size), round(random.gauss(0, 1), 9),
        random.sample(items, below(min(size, 9) + 1)), random.choices("abc", k=3), random.choices("abc", [1, 5, size], k=3),
    ]
    heap = items[:20]
    heapq.heapify(heap)
    heapq.heappush(heap, 3)
    taken = heapq.heappop(heap), heapq.heappushpop(heap, 9), heapq.heapreplace(heap, 4)
    best = heapq.nlargest(below(5), items[:20], key=lambda item: item % 3), heapq.nsmallest(below(5), iter(items[:20]))
    ordered = sorted(item // 3 for item in items[:20])
    bisect.insort(ordered, 2)
    return draws, heap, taken, best, ordered, bisect.bisect(ordered, 2), bisect.bisect_left(ordered, 2)

for seed in (0, 42, -7, 2**40 + 1):
    random.seed(seed)
    report(line, 2, 8)
own = random.Random(1)
print(own.random(), isinstance(own, random.Random), type(own).__mro__, 0 <= random.Random().random() < 1)
