"""Arithmetic modulo a number, for `pow` and for the hash of a fraction."""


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
