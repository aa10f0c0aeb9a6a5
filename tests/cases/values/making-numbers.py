# What int() and float() accept: text, and objects with the right special method.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Index:
    def __index__(self):
        return 3

class Truncated:
    def __trunc__(self):
        return 4

class Liar:
    def __int__(self):
        return "1"

    def __float__(self):
        return 1

attempt(
    lambda: (int(" -1_000 "), int("ff", 16), int("0b11", base=0), int(b"12"), int("１２"), int(-2.9)),
    lambda: (float("1e3"), float(" -inf "), float("1_0.5"), float(".5"), bool("False"), bool()),
    lambda: int("1.5"),
    lambda: int(""),
    lambda: int("010", 0),
    lambda: int(None),
    lambda: int([1]),
    lambda: int(1, 10),
    lambda: float("abc"),
    lambda: float("0x1"),
    lambda: float(None),
    lambda: int(Index()),
    lambda: float(Index()),
    lambda: int(Truncated()),
    lambda: int(Liar()),
    lambda: float(Liar()),
    lambda: int(1j),
)
