"""What the models of ordered values share."""

from __future__ import annotations

from _model import is_placeholder, own_dict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def comparisons(keys: Callable[[Any, Any, bool], Any]) -> dict[str, Any]:
    """The six comparison methods of a class.

    `keys(self, other, is_equality)` gives the pair to compare in their place, or None for NotImplemented.
    """

    def comparison(name: str) -> Any:
        def compare(self: object, other: object, /) -> Any:
            pair = keys(self, other, name in ("__eq__", "__ne__"))
            return NotImplemented if pair is None else getattr(pair[0], name)(pair[1])

        return compare

    return {name: comparison(name) for name in ("__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__")}


def name_functions(cls: type) -> None:
    """Functions that were made by a helper, or as lambdas, take the names that the class knows them by."""
    for name, value in own_dict(cls).items():
        if is_placeholder(value):
            continue
        function = value.fget if type(value) is property else value
        if type(function) is type(name_functions):
            function.__name__, function.__qualname__ = name, f"{cls.__name__}.{name}"


def field(index: int) -> property:
    """Reads one of the numbers that a value keeps in its private tuple."""
    return property(lambda self: self.__fields[index])


def rational_hash(numerator: int, denominator: int) -> int:
    """The hash that equal numbers of every type share: the quotient modulo the prime 2**61 - 1."""
    prime = 2**61 - 1
    inverse, result = modular_inverse(denominator, prime), 0
    # A product would pass 64 bits, so it is built up by doubling.
    for bit in bin(abs(numerator))[2:]:
        result = (2 * result + inverse * int(bit)) % prime
    return hash(-result if numerator < 0 else result)


def modular_inverse(number: int, modulus: int) -> int:
    """The factor that makes `number` 1 modulo `modulus`, if the two have no common divisor."""
    factor, next_factor, rest = 1, 0, modulus
    while rest:
        factor, next_factor = next_factor, factor - number // rest * next_factor
        number, rest = rest, number % rest
    return factor % modulus
