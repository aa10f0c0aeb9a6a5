# operator, math and textwrap.
import math
import operator
import textwrap

def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Half:
    def __float__(self):
        return 2.5

attempt(
    lambda: (operator.add(1, 2), operator.index(True), operator.itemgetter(1, 0)("ab"), operator.attrgetter("real.imag")(1)),
    lambda: (operator.methodcaller("split", sep=",")("a,b"), operator.itemgetter("k"), operator.lt, type(operator.mul)),
    lambda: (math.floor(-1.5), math.ceil(Half()), math.sqrt(2), math.pi, math.gcd(12, 18), math.factorial(5), math.isclose(0.1 + 0.2, 0.3)),
    lambda: (textwrap.dedent("\n    a\n      b\n  \n    c"), textwrap.indent("a\n\nb", "> ")),
    lambda: operator.index(1.0),
    lambda: math.sqrt(-1),
    lambda: math.sqrt("4"),
    lambda: math.trunc(Half()),
)
