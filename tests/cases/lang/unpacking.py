a, (b, *c), d = 1, "xyz", 4
print(a, b, c, d)
*init, last = range(4)
print(init, last, [*init, *"ab"], (*init, 9), {*init}, {**{"a": 1}, "b": 2})
a, b = b, a
print(a, b)
for source in (1, [1], [1, 2, 3], "abc", {1: 1, 2: 2, 3: 3}, None):
    try:
        x, y = source
    except (TypeError, ValueError) as error:
        print(type(error).__name__, error)
items = [0, 1, 2, 3]
items[1:3] = "abc"
del items[0], items[::2]
items[0] += "!"
i = j = items
print(i is j, items)
x, *y, z = [1]
