# Decimal is only a Number; Fraction is Rational; an array is no list.
import numbers
from array import array
from decimal import Decimal
from fractions import Fraction

def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

for value in (Decimal("1.50"), Fraction(6, -4)):
    print(value, repr(value), f"{value}", [isinstance(value, kind) for kind in (float, numbers.Real, numbers.Number)])
attempt(
    lambda: (Decimal("0.1") + Decimal("0.20"), Decimal(0.5), Decimal("1e3") * 2, Decimal("1e-7"), Decimal("1.0") == 1, float(Decimal("2.5"))),
    lambda: (Fraction(1, 3) + 1, Fraction("3/9"), Fraction(0.25), Fraction(1, 2) * 0.5, Fraction(1, 2) < 1, int(Fraction(7, 2))),
    lambda: (hash(Fraction(1, 2)) == hash(0.5) == hash(Decimal("0.5")), array("i", [1, 2]), list(array("d", [1])), array("b")),
    lambda: Decimal("one"),
    lambda: Decimal(None),
    lambda: Decimal(1) + 1.0,
    lambda: Fraction(1, 0),
    lambda: Fraction(1.0, 2),
    lambda: array("i", [1.5]),
)
