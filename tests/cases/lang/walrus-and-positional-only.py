def f(a, b, /, c, **more):
    return a, b, c, more
print(f(1, 2, c=3, a=4))
if (n := len("abc")) > 2:
    print(f"{n=} { n = :>3} {n=!s}")
def g():
    squares = [last := x * x for x in range(3)]
    return last, *squares
print(g(), [y for x in "ab" if (y := x.upper())], y)
(lambda a, b, /: 0)(a=1, b=2)
