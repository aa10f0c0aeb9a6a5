# Seeded random values, pretty-printed with random options.
import pprint
import reprlib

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

def value(depth):
    kind = below(9 if depth else 3)
    if kind < 2:
        return pick(None, 1.5, below(10**below(8)), "word")
    if kind == 2:
        return "".join(pick("to ", "be", "  ", "question ", "\n", "'") for _ in range(below(14)))
    if kind < 5:
        return {pick("key", "k", "a longer key", 1, 22): value(depth - 1) for _ in range(below(5))}
    if kind == 5:
        return pick(set, frozenset)(range(below(9)))
    return pick(list, list, tuple)(value(depth - 1) for _ in range(below(8)))

def line():
    thing = value(pick(1, 2, 2, 3))
    options = {"indent": pick(1, 1, 4), "width": 5 + below(60), "depth": pick(None, None, 2), "compact": below(3) == 0}
    return pprint.pformat(thing, **options), reprlib.repr(thing)

report(line, 10, 12)
