"""The numeric tower. The builtin numbers join it by registration, not by inheritance."""

from abc import ABCMeta

from _structural import stubs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


__all__ = ["Number", "Complex", "Real", "Rational", "Integral"]


def _abstract(owner: str, unary: str, binary: str, properties: str = "") -> dict[str, Any]:
    """Abstract special methods; each binary operator comes with its reflection."""
    names = unary.split() + [side + name for name in binary.split() for side in ("", "r")]
    return stubs(owner, " ".join(f"__{name}__" for name in names), properties, NotImplementedError)


class Number(metaclass=ABCMeta):
    __slots__ = ()
    __hash__: Any = None


class Complex(Number):
    __slots__ = ()
    locals().update(_abstract("Complex", "complex neg pos abs eq", "add mul truediv pow", "real imag"))
    locals().update(stubs("Complex", "conjugate", raises=NotImplementedError))

    def __bool__(self) -> bool:
        return self != 0

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self: Any, other: Any) -> Any:
        return -self + other


class Real(Complex):
    __slots__ = ()
    locals().update(_abstract("Real", "float trunc floor ceil round lt le", "floordiv mod"))

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    def __complex__(self: Any) -> complex:
        return complex(float(self))

    real = property(lambda self: +self)
    imag = property(lambda self: 0)

    def conjugate(self: Any) -> Any:
        return +self


class Rational(Real):
    __slots__ = ()
    locals().update(_abstract("Rational", "", "", "numerator denominator"))

    def __float__(self: Any) -> float:
        return int(self.numerator) / int(self.denominator)


class Integral(Rational):
    __slots__ = ()
    locals().update(_abstract("Integral", "int pow invert", "lshift rshift and xor or"))

    def __index__(self: Any) -> int:
        return int(self)

    def __float__(self) -> float:
        return float(int(self))

    numerator = property(lambda self: +self)
    denominator = property(lambda self: 1)


Complex.register(complex)
Real.register(float)
Integral.register(int)
