# complex: making, printing and arithmetic.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

attempt(
    lambda: (1j, 1 + 2j, -1j, complex(1.5), complex("(1-2e3j)"), complex(0, -0.0), (3 + 4j).conjugate(), abs(3 + 4j)),
    lambda: ((1 + 2j) * (3 - 1j), (1 + 2j) / (3 - 4j), 1j**2, 1 - complex(0, 0), 2 + 0j == 2, hash(2 + 3j), bool(0j)),
    lambda: 1j < 2j,
    lambda: 1j / 0,
    lambda: 1j // 1,
    lambda: float(1j),
    lambda: complex("one"),
    lambda: complex(None),
)
