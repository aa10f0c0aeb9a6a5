a = 1000
b = 1000
def f():
    return 1000, "two words", (1, 2.5), "name"
print(a is b, f()[0] is a, f()[1] is "two words", f()[2] is (1, 2.5), f()[3] is "name", f() is f())
c = 10 * 100
d = -5
print(c is a, d is int("-5"), a is int("1000"), "a" * 20 is "aaaaaaaaaaaaaaaaaaaa", "a" * 21 is "aaaaaaaaaaaaaaaaaaaaa")
print([] is [], () is (), 1.0 is 1, {3, 1, 2}, {8, 16, 0, 24}, [x for x in {8, 16, 0, 24, 33}])
