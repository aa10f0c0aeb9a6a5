# Floats print their shortest digits, and compare and hash exactly with ints.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

attempt(
    lambda: (0.1 + 0.2, 1e16, 1e15, 1e-5, 0.0001, -0.0, 5e-324, 2.0**-44, 1.7976931348623157e308, 2**0.5),
    lambda: (7.5 // 2, -7.5 % 2, divmod(1, -0.3), float("inf") - float("inf")),
    lambda: (round(0.5), round(1.5), round(2.675, 2), round(-0.04, 1), round(1250.0, -2)),
    lambda: (2**53 + 1 == float(2**53 + 1), 1.0 == 1 == True, float("nan") == float("nan")),
    lambda: (hash(1.0), hash(-1.0), hash(0.5), hash(1e100), hash(float("inf")), {1: "int", 1.0: "float", True: "bool"}),
    lambda: ((2.0).is_integer(), (0.75).as_integer_ratio(), (1.5).real, (1.5).imag),
    lambda: ([10.0**n for n in range(-12, 30, 3)], 1.05**10, (-1.1) ** -7, 0.0**0, (-0.0) ** 3, 1e-200**2),
    lambda: 1.0 / 0,
    lambda: 1.0 // 0,
    lambda: 1.0 % 0,
    lambda: int(float("nan")),
    lambda: int(float("inf")),
)
