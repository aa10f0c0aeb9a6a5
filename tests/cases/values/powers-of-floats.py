import math

inf, nan = float("inf"), float("nan")
for base in 2, 8, 27, 1000, 0.1, 1.05, 1e-300, 12345.678:
    print(*[base ** exponent for exponent in (1 / 3, 0.25, 0.5, 0.9, -0.1, -0.5, 1.0, 1e-20)], math.pow(base, 0.7))
print(1.05 ** 30, 1.05 ** -2.5, (-2.0) ** 3, (-2.0) ** -2, 2.0 ** -1074, 0.5 ** 2000, 1.0000001 ** 1e7 > 2.7)
print(0.0 ** 0, 0.0 ** 2.5, (-0.0) ** 3, inf ** -1, (-inf) ** 3, (-inf) ** 0.5, 1 ** nan, nan ** 0, 0.5 ** inf, 0.0 ** -inf)
for base, exponent in (0.0, -1.5), (10.0, 400.5):
    try:
        base ** exponent
    except ArithmeticError as error:
        print(type(error).__name__)
