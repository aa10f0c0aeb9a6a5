def f(a, b=2, *rest, c, d=4, **more):
    return a, b, rest, c, d, more
print(f(1, c=3), f(1, 2, 3, 4, c=5, e=6), f(*[1, 2], *(3,), **{"c": 1}, **{"z": 2}))
print(f.__defaults__, f.__kwdefaults__, f.__code__.co_varnames, f.__code__.co_argcount)
class A:
    def m(self, first, second, third=3, *, key=None): pass
    def nothing(): pass
def attempt(call):
    try:
        call()
    except TypeError as error:
        print(error)
attempt(lambda: f())
attempt(lambda: f(1))
attempt(lambda: f(1, a=1))
attempt(lambda: A.m())
attempt(lambda: A().m())
attempt(lambda: A().m(1, 2, 3, 4))
attempt(lambda: A().m(1, 2, 3, 4, key=1))
attempt(lambda: A().m(1, 2, thrid=1))
attempt(lambda: A().m(1, 2, Key=1))
attempt(lambda: A().m(1, 2, nowhere=1))
attempt(lambda: A().nothing())
attempt(lambda: (lambda x: x)(1, 2))
attempt(lambda: f(*1))
attempt(lambda: f(1, *1))
attempt(lambda: f(**1))
attempt(lambda: f(c=1, **{"c": 2}))
attempt(lambda: A(*None))
attempt(lambda: [*1])
attempt(lambda: {**[]})
attempt(lambda: 1())
