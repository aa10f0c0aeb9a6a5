# Division rounds down, bools are ints, and dividing by zero is worded by version.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

attempt(
    lambda: (7 // 2, -7 // 2, 7 % -2, divmod(-7, 2), 7 / 2, 2**62, 2**-2, 1 << 40, -9 >> 1, ~5),
    lambda: (True + True, True & False, True | 2, True ^ True, -True, abs(True), round(True), True.real),
    lambda: (round(25, -1), round(35, -1), round(-151, -2), pow(3, 200, 7), pow(2, 5, -3)),
    lambda: (bin(-5), oct(8), hex(255), (255).bit_length(), (1024).to_bytes(2, "little")),
    lambda: int.from_bytes(b"\xff\xfe", "big", signed=True),
    lambda: pow(2, -1, 5),
    lambda: 1 / 0,
    lambda: 1 // 0,
    lambda: 1 % 0,
    lambda: 0**-1,
    lambda: 1 << -1,
    lambda: (256).to_bytes(1, "big"),
    lambda: round("1"),
    lambda: abs("1"),
)
