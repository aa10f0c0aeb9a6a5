"""random. With a number as its seed it gives CPython's very numbers. With none it gives fixed ones."""

from __future__ import annotations

from _model import allocate, has, has_type, native, refuse, unworded
from _random_bits import Twister

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_unseeded_count = 0


def _twister_for(seed: Any) -> Twister:
    global _unseeded_count
    if seed is None:
        _unseeded_count += 1
        return Twister(2027_000 + _unseeded_count)
    if type(seed) not in (int, bool):
        refuse("seeding random with anything but an int")
    return Twister(abs(seed))


class _Generator(metaclass=native, name="_random.Random"):
    def __new__(cls, /, *args: Any, **keywords: Any) -> Any:
        if cls is not Random:
            refuse("a subclass of random.Random")
        return allocate(cls)

    def random(self) -> float:
        high, low = self.__bits.next_word() >> 5, self.__bits.next_word() >> 6
        return float((high << 26 | low) / 2**53)

    def getrandbits(self, count: Any, /) -> int:
        if type(count) is not int or not 0 < count < 64:
            refuse("this number of random bits")
        low: int = self.__bits.next_word()
        return low >> 32 - count if count <= 32 else self.__bits.next_word() >> 64 - count << 32 | low


def _below(generator: Any, bound: int) -> int:
    """Draws just enough bits, again and again until they are in range."""
    while (number := generator.getrandbits(bound.bit_length())) >= bound:
        pass
    return int(number)


def _sampled_places(generator: Any, size: int, count: int) -> list[int]:
    """CPython draws from a shrinking pool where that takes less memory than a set of the places already taken."""
    room = 21
    if count > 5:
        table = 4
        while table < 3 * count:
            table *= 4
        room += table
    taken: dict[int, None] = {}
    pool = list(range(size)) if size <= room else []
    while len(taken) < count:
        if size > room:
            taken[_below(generator, size)] = None
        else:
            place = _below(generator, len(pool))
            taken[pool[place]] = None
            pool[place] = pool[-1]
            pool.pop()
    return list(taken)


class Random(_Generator):
    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None) -> None:
        self.__bits = _twister_for(a)
        self.gauss_next: Any = None

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        bounds = (start,) if stop is None and step == 1 else (start, stop, step)
        if not all(has_type(bound, int) for bound in bounds):
            refuse("a random range of anything but ints")
        if step == 0 or not range(*bounds):
            raise unworded(ValueError)
        numbers = range(*bounds)
        return numbers[_below(self, len(numbers))]

    def randint(self, a: Any, b: Any) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        if has("CHOICE_MEASURES_TWICE") and not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        size = len(seq)
        if not size:
            refuse("choosing from an empty sequence")
        return seq[_below(self, size)]

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = _below(self, last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: Any) -> list[Any]:
        if type(population) not in (list, tuple, range, str) or type(k) is not int:
            refuse("sampling from anything but a builtin sequence")
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        return [population[place] for place in _sampled_places(self, len(population), k)]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
        from bisect import bisect_right
        from itertools import accumulate

        size = len(population)
        if not size or (weights is not None and cum_weights is not None):
            refuse("random.choices with these arguments")
        if weights is None and cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        totals = list(accumulate(weights)) if cum_weights is None else cum_weights
        if len(totals) != size or not 0 < totals[-1] < 1e308:
            refuse("random.choices with these arguments")
        return [population[bisect_right(totals, self.random() * totals[-1], 0, size - 1)] for _ in range(k)]

    def uniform(self, a: Any, b: Any) -> Any:
        return a + (b - a) * self.random()

    def gauss(self, mu: Any, sigma: Any) -> Any:
        """The Box-Muller method makes two numbers at a time, and the second is kept for the next call."""
        import math

        deviation, self.gauss_next = self.gauss_next, None
        if deviation is None:
            angle = self.random() * math.tau
            radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
            deviation, self.gauss_next = math.cos(angle) * radius, math.sin(angle) * radius
        return mu + deviation * sigma


_shared = Random()
seed, random, getrandbits = _shared.seed, _shared.random, _shared.getrandbits
randrange, randint, uniform, gauss = _shared.randrange, _shared.randint, _shared.uniform, _shared.gauss
choice, choices, shuffle, sample = _shared.choice, _shared.choices, _shared.shuffle, _shared.sample
