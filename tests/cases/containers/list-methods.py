# Lists: indexing, slices, the methods and their errors.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


items = [3, 1, 2]
show(lambda: (items[0], items[-1], items[::-1], items[1:], items[5:], items[-9:2], items[True]))
show(lambda: items[3])
show(lambda: items["a"])
show(lambda: items[1.0:])
show(lambda: items[::0])
show(lambda: items.__setitem__(3, 1))
show(lambda: items.__delitem__(-4))
show(lambda: items.__setitem__(slice(None), 1))
show(lambda: items.__setitem__(slice(None, None, 2), 1))
show(lambda: items.__setitem__(slice(None, None, 2), [1]))
show(lambda: items + (1,))
show(lambda: items * "a")
show(lambda: (items * 2, 2 * items, items * -1, items + items))
show(lambda: [].pop())
show(lambda: items.pop(7))
show(lambda: items.pop("a"))
show(lambda: items.remove(9))
show(lambda: items.index(9))
show(lambda: (items.index(2), items.index(2, -1), items.count(1), 2 in items))
show(lambda: items.index(2, 0, 2))
show(lambda: items.index(2, None))
show(lambda: items.append())
show(lambda: items.clear(1))
show(lambda: items.extend(1))
show(lambda: list(1))
items[1:2] = "abc"
items[9:] = items
del items[::3]
items.insert(-99, 0)
items.insert(99, 9)
items[4:1] = [None]
items += range(2)
items *= 2
items.reverse()
print(items, items.pop(), items.pop(0), items.copy() == items, list(reversed(items)))
items[::-2] = items[::2]
del items[1:-1]
items.extend(items)
items.append(items)
print(items, items == items)
show(lambda: ([1, 2] < [1, 3], [1] < [1, 0], [] == (), [1] != [1], [[1]] >= [[1]]))
show(lambda: [1] < ["a"])
show(lambda: [1] < (1,))
show(lambda: hash([]))
class Stack(list):
    def __init__(self, name, *items):
        super().__init__(items)
        self.name = name
show(lambda: (Stack("s", 1, 2), type(Stack("s") + []), type(Stack("s")[:]), type(Stack("s").copy()), Stack(name="x").name))
class Loud:
    def __init__(self, name):
        self.name = name
    def __eq__(self, other):
        print(self.name, "==", other.name)
        return False
a, b = Loud("a"), Loud("b")
show(lambda: (a in [b], a in (b,), [a].count(b), [a] == [b], [a] == [b, b], (a,) == (b, b), a in [a]))
class Shrinks:
    def __eq__(self, other):
        victim.clear()
        return False
    def __repr__(self):
        victim.clear()
        return "S"
victim = [Shrinks(), 1, 2]
show(lambda: (victim.count(0), victim))
victim = [Shrinks(), 1, 2]
show(lambda: repr(victim))
walk = iter([1, 2])
show(lambda: (walk.__length_hint__(), next(walk), walk.__length_hint__(), list(walk), next(walk, "end")))
show(lambda: next(walk))
