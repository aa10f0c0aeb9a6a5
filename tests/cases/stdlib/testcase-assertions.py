# What TestCase's assertions say about types.
import unittest


class Checks(unittest.TestCase):
    def setUp(self):
        self.value = True

    def test_types(self):
        self.assertIsInstance(self.value, int)
        self.assertNotIsInstance(1, bool)
        with self.assertRaises(TypeError) as caught:
            isinstance(1, 1)
        print(caught.exception)
        self.assertRaises((KeyError, ValueError), int, "x")


case = Checks("test_types")
case.setUp()
case.test_types()
for name, *args in [
    ("assertIsInstance", 1, str), ("assertIsInstance", int, (int, str), "why"), ("assertNotIsInstance", True, int),
    ("assertEqual", type(1), str), ("assertEqual", 1, 1.0), ("assertEqual", 1, "1"), ("assertIs", bool, int),
    ("assertTrue", []), ("assertFalse", "a"), ("assertRaises", KeyError, int), ("assertRaises", KeyError(), int),
    ("assertRaises", KeyError, int, "x"),
]:
    try:
        print(getattr(case, name)(*args))
    except Exception as error:
        print(type(error).__name__, error)
with case.assertRaises(OSError):
    pass
