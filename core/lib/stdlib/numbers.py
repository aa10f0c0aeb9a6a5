"""The numeric tower. The builtin numbers join it by registration, not by inheritance."""

from abc import ABCMeta, abstractmethod

from _methods import name_functions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Number", "Complex", "Real", "Rational", "Integral"]


def _unary() -> Any:
    """A new abstract method. `name_functions` gives it the name that it is stored under."""

    @abstractmethod
    def method(self: Any) -> Any:
        raise NotImplementedError

    return method


def _binary() -> Any:
    @abstractmethod
    def method(self: Any, other: Any) -> Any:
        raise NotImplementedError

    return method


class Number(metaclass=ABCMeta):
    __slots__ = ()
    __hash__: Any = None


@name_functions
class Complex(Number):
    __slots__ = ()
    real, imag = property(_unary()), property(_unary())
    __complex__, conjugate = _unary(), _unary()
    __neg__, __pos__, __abs__ = _unary(), _unary(), _unary()
    __add__, __radd__ = _binary(), _binary()
    __mul__, __rmul__ = _binary(), _binary()
    __truediv__, __rtruediv__ = _binary(), _binary()
    __eq__ = _binary()

    @abstractmethod
    def __pow__(self, exponent: Any) -> Any:
        raise NotImplementedError

    @abstractmethod
    def __rpow__(self, base: Any) -> Any:
        raise NotImplementedError

    def __bool__(self) -> bool:
        return self != 0

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self: Any, other: Any) -> Any:
        return -self + other


@name_functions
class Real(Complex):
    __slots__ = ()
    __float__, __trunc__, __floor__, __ceil__ = _unary(), _unary(), _unary(), _unary()
    __floordiv__, __rfloordiv__ = _binary(), _binary()
    __mod__, __rmod__ = _binary(), _binary()
    __lt__, __le__ = _binary(), _binary()

    @abstractmethod
    def __round__(self, ndigits: Any = None) -> Any:
        raise NotImplementedError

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


@name_functions
class Rational(Real):
    __slots__ = ()
    numerator, denominator = property(_unary()), property(_unary())

    def __float__(self: Any) -> float:
        return int(self.numerator) / int(self.denominator)


@name_functions
class Integral(Rational):
    __slots__ = ()
    __int__, __invert__ = _unary(), _unary()
    __lshift__, __rlshift__ = _binary(), _binary()
    __rshift__, __rrshift__ = _binary(), _binary()
    __and__, __rand__ = _binary(), _binary()
    __xor__, __rxor__ = _binary(), _binary()
    __or__, __ror__ = _binary(), _binary()

    @abstractmethod
    def __pow__(self, exponent: Any, modulus: Any = None) -> Any:
        raise NotImplementedError

    def __index__(self: Any) -> int:
        return int(self)

    def __float__(self) -> float:
        return float(int(self))

    numerator = property(lambda self: +self)
    denominator = property(lambda self: 1)


Complex.register(complex)
Real.register(float)
Integral.register(int)
