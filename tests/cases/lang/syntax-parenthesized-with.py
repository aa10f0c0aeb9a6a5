from contextlib import suppress
with (suppress() as a,
      suppress() as b):
    print(a, b)
