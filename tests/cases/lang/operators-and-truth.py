class Loud:
    def __init__(self, value): self.value = value
    def __bool__(self):
        print("bool", self.value)
        return self.value
    def __lt__(self, other):
        return self
if Loud(True) and not Loud(False) or Loud(True):
    print("yes")
print((Loud(False) < 1 < 2).value, 1 < 2 < 3 != 4, 1 if Loud(False) else 2)
print(-2 ** 2, 2 ** -1, 2 ** 3 ** 2, 7 // 2 * 2 + 7 % 2, 1 | 2 ^ 3 & 4 << 1, ~5, not 1 in [1], 1 is not None)
print(0 or "" or [], 1 and 2 and 3, 10 - 2 - 3)
n = 0
while n < 5:
    n += 2
else:
    print("else", n)
