# Seeded random patterns on random texts.
import re
import sys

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

def atom(depth, may_capture):
    if depth and below(3) == 0:
        opening = pick("(", "(", "(?:") if may_capture else "(?:"
        return opening + "|".join(sequence(depth - 1, may_capture) for _ in range(1 + below(2))) + ")"
    return pick("a", "b", "a", "c", ".", r"\w", r"\d", r"\s", "[ab]", "[^a]", "[b-d1]", r"\W", "A")

def item(depth, may_capture):
    kind = below(14)
    if kind == 0:
        return pick("^", "$", r"\b", r"\B", r"\A", r"\Z", "(?<=a)", "(?<!b)")
    if kind == 1 and depth:
        return pick("(?=", "(?!") + sequence(depth - 1, False) + ")"
    return atom(depth, may_capture) + pick("", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{,2}?")

def sequence(depth, may_capture):
    return "".join(item(depth, may_capture) for _ in range(below(3) + (below(8) > 0)))

def line():
    pattern = re.compile(sequence(2, True), pick(0, 0, re.I, re.M | re.S))
    text = "".join(pick(*"aaabbc1 \nA") for _ in range(below(8)))
    matches = [method(text) for method in (pattern.match, pattern.search, pattern.fullmatch)]
    results = [match and (match.span(), match.groups(), match.lastindex) for match in matches]
    if sys.version_info >= (3, 7):
        results += [pattern.findall(text), pattern.split(text), pattern.subn(r"<\g<0>>", text)]
    return pattern.pattern, text, results

report(line, 10, 25)
