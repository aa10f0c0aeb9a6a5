# Why is Decimal not Real?
import numbers
from decimal import Decimal
from fractions import Fraction
for v in (1, 1.5, 2j, Decimal("1.10"), Fraction(1, 3), True, "1", float("nan")):
    print(f"{v!r:20}", *(int(isinstance(v, t)) for t in (numbers.Number, numbers.Complex, numbers.Real, numbers.Rational, numbers.Integral)))
print(Fraction(1, 3) + 1, Decimal("1.1") + 1, Decimal("1.5") == 1.5, type(Fraction(1, 2) + 0.5), float(Decimal("2.5")))
