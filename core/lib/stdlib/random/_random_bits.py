"""The Mersenne Twister MT19937 of Matsumoto and Nishimura, which gives `random` its bits."""

from __future__ import annotations

_SIZE, _REACH = 624, 397
_WORD = 0xFFFFFFFF


def _scrambled(word: int, factor: int) -> int:
    return (word ^ word >> 30) * factor & _WORD


def _state_for(seed: int) -> list[int]:
    """The published `init_by_array`, with the seed's 32-bit words as its key."""
    key = [seed & _WORD, seed >> 32] if seed > _WORD else [seed]
    state = [19650218]
    for index in range(1, _SIZE):
        state.append(_scrambled(state[-1], 1812433253) + index & _WORD)
    for turn in range(2 * _SIZE - 1):
        index = turn % (_SIZE - 1) + 1
        if turn < _SIZE:
            place = turn % len(key)
            state[index] = (state[index] ^ _scrambled(state[index - 1], 1664525)) + key[place] + place & _WORD
        else:
            state[index] = (state[index] ^ _scrambled(state[index - 1], 1566083941)) - index & _WORD
        if index == _SIZE - 1:
            state[0] = state[index]
    state[0] = 0x80000000
    return state


class Twister:
    """It makes its state on first use, and renews one word at a time, since most programs draw only a few numbers."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.state: list[int] = []
        self.index = 0

    def next_word(self) -> int:
        state = self.state = self.state or _state_for(self.seed)
        index = self.index
        self.index = (index + 1) % _SIZE
        joined = state[index] & 0x80000000 | state[self.index] & 0x7FFFFFFF
        word = state[index] = state[(index + _REACH) % _SIZE] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C5680
        word ^= word << 15 & 0xEFC60000
        return word ^ word >> 18
