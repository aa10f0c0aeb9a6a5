# Format specifications, str.format and the % operator.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

attempt(
    lambda: f"{1234567.891:,.2f} {42:08b} {255:#X} {-5:+06,} {0.256:.1%} {1e-7:g} {12.0:.3} {100.0:.3} {True:>5} {True}",
    lambda: f"{'中文':*^7}|{'abcdef':<6.3}|{3:=+4}|{65:c}|{1234:010_}|{1.5:e}|{float('nan'):F}",
    lambda: "{1!r:>{width}} {0.real} {table[key]} {table[0]} {{}}".format(2, "a", width=5, table={"key": 1, 0: 2}),
    lambda: ("%-5s|%5r|%05d|%+.2f|%#x|%c|%.3d|%*d|%%" % ("a", "b", -42, 1.005, 255, 65, 7, 3, 1), "%(a)s" % {"a": (1,)}),
    lambda: format("a", "d"),
    lambda: format(1.0, "d"),
    lambda: format(1, "xx"),
    lambda: format(1, ".2"),
    lambda: format("a", "05"),
    lambda: format(None, ">5"),
    lambda: format(-0.0, "z"),
    lambda: "{} {}".format(1),
    lambda: "{a}".format(),
    lambda: "{0} {}".format(1),
    lambda: "{".format(),
    lambda: "%d" % "1",
    lambda: "%s %f" % (1, "1"),
    lambda: "%(a)x" % {"a": 1.0},
    lambda: "%s %s" % 1,
    lambda: "%s" % (1, 2),
    lambda: "%(a)s" % 1,
)
