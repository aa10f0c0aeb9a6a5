# Seeded random values as JSON, and that text read back whole and damaged.
import json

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
    kind = below(8 if depth else 5)
    if kind < 5:
        return pick(None, True, False, below(2000) - 1000, below(999) / 8, 1e22, float("inf"), "", "a\"b\\", "猫\n😀\x7f")
    if kind == 5:
        return {pick("a", "b", "c", "é", "10"): value(depth - 1) for _ in range(below(4))}
    return pick(list, tuple)(value(depth - 1) for _ in range(below(4)))

def read(text):
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        return str(error), error.pos

def line():
    separators = pick(None, None, (",", ":"))
    text = json.dumps(value(3), indent=pick(None, 0, 2, "\t"), sort_keys=below(2), ensure_ascii=False, separators=separators)
    at = below(len(text))
    damaged = text[:at] + pick("", "", ",", "]", "}", '"', "-", ".", "e", "\n", "x") + text[at + below(2):]
    return text, json.dumps(read(text)), read(json.dumps(read(text))), read(damaged), read(text[:at])

report(line, 10, 25)
