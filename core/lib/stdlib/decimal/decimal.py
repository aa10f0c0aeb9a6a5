"""decimal: finite Decimals in the default context: printing, comparing, rounding and the four operations."""

from __future__ import annotations

from numbers import Number

from _decimal_text import formatted, general_text, rescaled, with_digits
from _methods import both_ways, comparisons, itself
from _model import allocate, has_type, native, native_type, preregister, refuse, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PRECISION = 28
_ROUNDINGS = [f"ROUND_{mode}" for mode in "DOWN UP CEILING FLOOR HALF_UP HALF_DOWN HALF_EVEN 05UP".split()]
ROUND_DOWN, ROUND_UP, ROUND_CEILING, ROUND_FLOOR = _ROUNDINGS[:4]
ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN, ROUND_05UP = _ROUNDINGS[4:]


def _make(cls: type, sign: str, digits: str, exponent: int) -> Any:
    self = allocate(cls)
    self.__fields = sign, digits.lstrip("0") or "0", exponent
    return self


def _sign(is_negative: bool) -> str:
    return "-" if is_negative else ""


def _signum(fields: Any) -> int:
    if fields[1] == "0":
        return 0
    return -1 if fields[0] else 1


def _unsigned(text: str) -> str:
    return text[1:] if text.startswith(("+", "-")) else text


def _parse(text: str) -> tuple[str, str, int]:
    text = text.strip().replace("_", "").lower()
    number, marker, power = _unsigned(text).partition("e")
    whole, _, fraction = number.partition(".")
    if any(c > "~" and c.isdecimal() for c in text) or number.startswith(("inf", "nan", "snan")) or len(power) > 5:
        refuse(f"Decimal({text!r})")
    if not (whole + fraction).isdecimal() or (marker and not _unsigned(power).isdecimal()):
        raise native_type("InvalidOperation")([native_type("ConversionSyntax")])
    return _sign(text.startswith("-")), whole + fraction, int(power or 0) - len(fraction)


def _fields(value: Any) -> Any:
    if has_type(value, Decimal):
        return value.__fields
    if has_type(value, int):
        return _parse(int.__repr__(value))
    if has_type(value, float):
        whole, _, fraction = float.__format__(value, ".1074f").partition(".")  # enough places for any float
        return _parse(whole + "." + fraction.rstrip("0"))
    return _parse(value) if has_type(value, str) else None


def _scaled(fields: tuple[str, str, int], exponent: int) -> int:
    sign, digits, own = fields
    return int(sign + digits + "0" * (own - exponent))


def _keys(self: Any, other: Any, is_equality: bool) -> Any:
    if has_type(other, Decimal, int, float):
        both = self.__fields, Decimal(other).__fields
        exponent = min(both[0][2], both[1][2])
        left, right = [(digits + "0" * (own - exponent)).lstrip("0") for _, digits, own in both]
        order = ((len(left), left) > (len(right), right)) - ((len(left), left) < (len(right), right))
        signs = list(map(_signum, both))
        return (order * signs[0], 0) if signs[0] == signs[1] else signs
    if isinstance(other, Number):
        refuse("comparing a Decimal with another kind of number")
    return None


def _add(left: Any, right: Any) -> Any:
    exponent = min(left[2], right[2])
    result = _scaled(left, exponent) + _scaled(right, exponent)
    return _make(Decimal, _sign(result < 0) if result else left[0] and right[0], str(abs(result)), exponent)


def _multiply(left: Any, right: Any) -> Any:
    return _make(Decimal, _sign(left[0] != right[0]), str(int(left[1]) * int(right[1])), left[2] + right[2])


def _divide(left: Any, right: Any) -> Any:
    """Long division, until it comes out or has a digit more than the context keeps."""
    divisor = int(right[1])
    if not divisor:
        refuse("dividing a Decimal by zero")
    whole, remainder = divmod(int(left[1]), divisor)
    digits, exponent = str(whole).lstrip("0"), left[2] - right[2]
    while remainder and len(digits) <= _PRECISION:
        digit, remainder = divmod(remainder * 10, divisor)
        digits, exponent = (digits + str(digit)).lstrip("0"), exponent - 1
    if remainder:  # One more digit tells a near tie from a true one.
        digits, exponent = digits + "1", exponent - 1
    fields = _sign(left[0] != right[0]), digits, exponent
    return _make(Decimal, *(with_digits(fields, _PRECISION) if len(digits) > _PRECISION else fields))


def _operators(compute: Any) -> tuple[Any, Any]:
    def forward(left: Any, right: Any, /) -> Any:
        if not all(has_type(operand, Decimal, int) for operand in (left, right)):
            return NotImplemented
        return compute(Decimal(left).__fields, Decimal(right).__fields)

    return both_ways(forward)


class Decimal(metaclass=native, name="decimal.Decimal"):
    __fields: tuple[str, str, int]

    def __new__(cls, value: Any = 0, context: None = None) -> Any:
        if type(value) is cls is Decimal:
            return value
        if context is not None or has_type(value, tuple, list):
            refuse("a Decimal made from parts or with a context")
        fields = _fields(value)
        if fields is None:
            raise TypeError(f"conversion from {type_name(type(value))} to Decimal is not supported")
        return _make(cls, *fields)

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(_keys)
    __add__, __radd__ = _operators(_add)
    __sub__, __rsub__ = _operators(lambda left, right: _add(left, ("" if right[0] else "-", *right[1:])))
    __mul__, __rmul__ = _operators(_multiply)
    __truediv__, __rtruediv__ = _operators(_divide)
    real = property(itself)
    imag = property(lambda self: Decimal())

    def __str__(self) -> str:
        sign, digits, exponent = self.__fields
        return sign + general_text(digits, exponent)

    def __repr__(self) -> str:
        return f"Decimal('{Decimal.__str__(self)}')"

    def __format__(self, spec: str, /, *locale: Any) -> str:
        if not has_type(spec, str):
            raise unworded(TypeError)
        if locale:
            refuse("formatting a Decimal for a locale")
        return formatted(self.__fields, spec)

    def quantize(self, /, exp: Any, rounding: Any = None) -> Any:
        if not has_type(exp, Decimal, int) or rounding not in (None, *_ROUNDINGS):
            refuse("this use of Decimal.quantize()")
        fields = rescaled(self.__fields, Decimal(exp).__fields[2], rounding or ROUND_HALF_EVEN)
        if len(fields[1]) > _PRECISION:
            refuse("a Decimal with more digits than the context allows")
        return _make(Decimal, *fields)

    def __round__(self, /, *places: Any) -> Any:
        if not places:
            return _scaled(rescaled(self.__fields, 0), 0)
        if len(places) > 1 or not has_type(places[0], int):
            raise unworded(TypeError)
        return Decimal.quantize(self, _make(Decimal, "", "1", -places[0]))

    def __hash__(self) -> int:
        from _modular import rational_hash

        return rational_hash(*Decimal.as_integer_ratio(self))

    __copy__ = __deepcopy__ = itself

    def __bool__(self) -> bool:
        return self.__fields[1] != "0"

    def __float__(self) -> float:
        return float(Decimal.__str__(self))

    def __int__(self) -> int:
        sign, digits, exponent = self.__fields
        return int(sign + "0" + (digits[:exponent] if exponent < 0 else digits + "0" * exponent))

    __trunc__ = __int__

    def __neg__(self: Any) -> Any:
        return _add(("", "0", self.__fields[2]), Decimal.__mul__(self, -1).__fields)

    def __abs__(self) -> Any:
        return _add(("", "0", self.__fields[2]), ("", *self.__fields[1:]))

    def as_integer_ratio(self) -> tuple[int, int]:
        from math import gcd

        exponent = min(self.__fields[2], 0)
        top, bottom = _scaled(self.__fields, exponent), 10**-exponent
        return top // gcd(top, bottom), bottom // gcd(top, bottom)


preregister(Number, Decimal)
