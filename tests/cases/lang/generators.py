def echo():
    received = yield 1
    try:
        while True:
            received = yield received
    except KeyError:
        yield "caught"
    finally:
        print("cleanup")
    return "done"
g = echo()
print(next(g), g.send("a"), g.throw(KeyError), g.gi_running, g.__name__)
try:
    next(g)
except StopIteration as stop:
    print(stop.value, g.gi_frame)
def outer():
    result = yield from echo()
    yield result
g = outer()
print(next(g), g.send(2), g.throw(KeyError()), next(g), list(g))
g = outer()
next(g), next(g)
g.close()
def leaks():
    yield 1
    raise StopIteration
try:
    print(list(leaks()))
except RuntimeError as error:
    print(error, type(error.__cause__))
def flatten(items):
    for item in items:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item
print(list(flatten([1, [2, [3, [4]]], 5])), sum(x * y for x in range(3) for y in range(x) if y))
print(type(x for x in ()), (lambda: (yield))().__qualname__)
echo().send(1)
