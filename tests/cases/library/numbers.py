# The functions of math, with their errors, and the formatting and rounding of Decimals.
import sys
import decimal, math
from decimal import Decimal
from math import inf, nan
def close(value):
    "The last digit is the platform's."
    return float("%.14g" % value)


class case:
    """Prints the error that ends its block, and goes on."""

    def __init__(self, title, worded=True):
        self.worded = worded
        print("#", title)

    def __enter__(self): pass

    def __exit__(self, kind, error, traceback):
        if kind:
            print(kind.__name__, repr(str(error)) if self.worded else "")
        return True


def show(compute, worded=True):
    try:
        print(repr(compute()))
    except Exception as error:
        print(type(error).__name__, repr(str(error)) if worded else "")


with case("functions of one float"):
    for name in "sqrt sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p".split():
        for x in 0, -0.0, 0.5, 1, -1, 2.5, 1000, inf, -inf, nan:
            show(lambda: (name, x, close(getattr(math, name)(x))))
    if sys.version_info >= (3, 7): show(lambda: (close(math.erf(0.5)), close(math.erfc(0.5))))
    if sys.version_info >= (3, 11): show(lambda: (math.cbrt(-8), math.exp2(10)))
    if sys.version_info >= (3, 11): show(lambda: math.exp2(2000))
    show(lambda: math.sin("1"))
    show(lambda: math.sin(), worded=False)
    show(lambda: math.gamma(5))

with case("functions of two floats"):
    for name in "atan2 copysign fmod pow hypot".split():
        for x, y in (0, 0), (0, -1), (-8, 0.5), (2, 10), (7.5, -2), (inf, 2), (2, inf), (nan, 0), (1e300, 2), (-2, 3):
    show(lambda: (math.log(8, 2), math.log10(1000), math.log2(1024), math.log(100, 10)))
    show(lambda: math.log(2, 1))
    show(lambda: math.log(2, 0))
    show(lambda: math.log(2, None))
    if sys.version_info >= (3, 7): show(lambda: (math.remainder(5, 2), math.remainder(7, 2)))
    if sys.version_info >= (3, 7): show(lambda: math.remainder(1, 0))

with case("parts of a float"):
    for x in 0.0, -0.0, 1.0, -2.75, 5e-324, 1.7976931348623157e308, inf, nan:
        show(lambda: (math.frexp(x), math.modf(x), math.ldexp(x, -1)))
        if sys.version_info >= (3, 9): show(lambda: (math.ulp(x), math.nextafter(x, 0)))
        if sys.version_info >= (3, 15): show(lambda: (math.isnormal(x), math.issubnormal(x), math.signbit(x), math.fmax(x, 0.5), math.fmin(x, 0.5)))
    show(lambda: math.ldexp(1, 2000))
    show(lambda: math.ldexp(1, 1.0))
    if sys.version_info >= (3, 13): show(lambda: math.fma(0.1, 10, -1))
    if sys.version_info >= (3, 13): show(lambda: math.fma(inf, 0, 1))
    if sys.version_info >= (3, 13): show(lambda: math.fma(1e308, 10, 1))

with case("sums and lengths"):
    show(lambda: (math.fsum([0.1] * 10), math.fsum([1e100, 1, -1e100]), math.fsum([]), math.fsum([1e16, 1, 1e-16]), math.fsum([-0.0])))
    show(lambda: [math.hypot(x / 7, y / 3) for x in range(1, 6) for y in range(1, 6)])
    show(lambda: math.hypot(1, 2, 2), worded=False)
    show(lambda: math.hypot(), worded=False)
    if sys.version_info >= (3, 8): show(lambda: [math.dist((x / 7, 1, 2), (0.3, x, -x)) for x in range(12)])
    if sys.version_info >= (3, 8): show(lambda: math.dist([1], [1, 2]))
    if sys.version_info >= (3, 12): show(lambda: (math.sumprod([1, 2], [3, 4]), math.sumprod([0.1] * 10, [1] * 10)))
    if sys.version_info >= (3, 12): show(lambda: math.sumprod([1], []))

with case("whole numbers"):
    show(lambda: (math.gcd(12, -18), math.gcd(0, 0), math.factorial(20), math.factorial(0)))
    show(lambda: math.gcd(4, 6, 8), worded=False)
    show(lambda: math.gcd(1.5, 2))
    show(lambda: math.factorial(-1))
    if sys.version_info >= (3, 8): show(lambda: math.comb(-1, 2))
    if sys.version_info >= (3, 8): show(lambda: math.perm(1, -2))
    if sys.version_info >= (3, 8): show(lambda: math.isqrt(-1))
    if sys.version_info >= (3, 9): show(lambda: (math.lcm(), math.lcm(4, -6), math.lcm(0, 3)))

with case("formatting a Decimal"):
    for text in "0", "-0.004", "1234567.885", "2.5", "9.995", "1E+3", "0.00000012", "0E-4", "0E+2":
        show(lambda: [format(Decimal(text), spec) for spec in ("", "f", ".2f", ",.2f", "+.0f", "010.1f", "*^12", "=+9.1f", "<7", " .1%", "%")])
        show(lambda: [format(Decimal(text), spec) for spec in ("e", ".2e", ".0E", "g", ".3g", ".0G", ".3", ",")])

with case("rounding and dividing Decimals"):
    for mode in "DOWN UP CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN 05UP".split():
        rounding = getattr(decimal, "ROUND_" + mode)
        show(lambda: [str(Decimal(text).quantize(Decimal("0.1"), rounding=rounding)) for text in ("0.05", "-0.25", "9.99", "1", "0.001", "1.351")])
    show(lambda: (round(Decimal("2.5")), round(Decimal("-3.5")), round(Decimal("2.675"), 2), round(Decimal("150"), -2)))
    show(lambda: (Decimal(1) / 3, Decimal(2) / 3, Decimal("10.00") / 4, 1 / Decimal(-8), Decimal(0) / 5, Decimal("1E+3") / 10, Decimal(100) / Decimal("0.5")))
