# Corners of unittest.mock and of unittest's assertions.
import sys
import unittest
from unittest import mock
from unittest.mock import ANY, DEFAULT, MagicMock, Mock, NonCallableMock, PropertyMock, call, create_autospec, patch, sentinel
class User:
    kind = "user"
    def __init__(self, name="Ann"): self._name = name
    @property
    def name(self): return self._name
    def greet(self, other, loudly=False): return "hello"
    @classmethod
    def make(cls): return cls()
    @staticmethod
    def helper(x): return x
class Slotted:
    __slots__ = ("a",)
def under(patcher, read):
    with patcher:
        return read()


class case:
    """Prints the error that ends its block, and goes on."""

    def __init__(self, title, worded=True):
        self.worded = worded
        print("#", title)

    def __enter__(self): pass

    def __exit__(self, kind, error, traceback):
        if kind:
            print(kind.__name__, repr(str(error)) if self.worded else "")
        return True


def show(compute, worded=True):
    try:
        print(repr(compute()))
    except Exception as error:
        print(type(error).__name__, repr(str(error)) if worded else "")


with case("the star import"):
    scope = {}
    exec("from unittest.mock import *", scope)
    show(lambda: sorted(scope))

with case("patching"):
    user, slotted = User(), Slotted()
    slotted.a = 1
    show(lambda: under(patch.object(user, "name", "Bob"), lambda: user.name))
    show(lambda: under(patch.object(User, "name", "Bob"), lambda: user.name))
    show(lambda: under(patch.object(User, "name", new_callable=PropertyMock, return_value="Cy"), lambda: user.name))
    show(lambda: under(patch.object(slotted, "a", 2), lambda: slotted.a))
    show(lambda: slotted.a)
    show(lambda: under(patch.object(int, "real", 2), int))
    show(lambda: under(patch.object(User, "missing", 2), int))
    show(lambda: under(patch.object(User, "missing", 2, create=True), lambda: User.missing))
    show(lambda: under(patch.object(user, "greet", return_value=1), lambda: user.greet()))
    show(lambda: vars(user))
    show(lambda: under(patch.object(User, "make"), lambda: type(User.make).__name__))
    show(lambda: type(vars(User)["make"]))
    show(lambda: under(patch.object(User, "greet", autospec=True), lambda: user.greet()))
    show(lambda: under(patch.object(User, "kind", None), lambda: user.kind))
    show(lambda: under(patch("__main__.User", spec=True), lambda: isinstance(User(), type(user))))
    show(lambda: under(patch("__main__.missing"), int), worded=False)
    table = {"a": 1}
    show(lambda: (under(patch.dict(table, b=2, clear=True), table.copy), table))
    patcher = patch.object(User, "kind", 1)
    show(lambda: (patcher.start(), User.kind, patcher.stop(), User.kind))
    patcher.start()
    show(lambda: (patch.stopall(), User.kind))
    class Settable:
        value = property(lambda self: 1, lambda self, value: print("set", value))
    show(lambda: under(patch.object(Settable(), "value", 2), int))

with case("assertions"):
    m = Mock()
    m(1, a=2)
    m.child.method(3)
    show(lambda: m.assert_called_with(2), worded=False)
    show(lambda: m.assert_not_called())
    show(lambda: m.other.assert_called())
    show(lambda: m.other.assert_called_once())
    show(lambda: m.other.assert_called_with(1), worded=False)
    show(lambda: m.other.assert_called_once_with(1))
    show(lambda: m.assert_any_call(5))
    show(lambda: m.assert_has_calls([call(1, a=2), call.child.method(3)]))
    show(lambda: m.assert_has_calls([call.child.method(3), call(1, a=2)], any_order=True))
    show(lambda: m.assert_has_calls([call(9)]), worded=False)
    show(lambda: m.assert_nonsense, worded=False)
    show(lambda: (m.mock_calls, m.method_calls, m.call_args, m.call_args_list, m.call_args[0], tuple(m.mock_calls[1])))
    show(lambda: m.mock_calls[1] == call.other(3))
    show(lambda: call(1) == call.a(1))
    show(lambda: call.a(1) == call(1))
    show(lambda: [call(1, a=2)] in m.mock_calls)

with case("configuration"):
    show(lambda: Mock(side_effect=1)())
    show(lambda: Mock(side_effect=[])())
    show(lambda: Mock(side_effect=[DEFAULT], return_value=2)())
    show(lambda: Mock(side_effect=KeyError)())
    show(lambda: Mock(side_effect=int)("3"))
    show(lambda: Mock(side_effect=lambda: KeyError("k"))())
    show(lambda: type(Mock(side_effect=[1]).side_effect))
    items = [1]
    m = Mock(side_effect=items)
    items[0] = 2
    show(lambda: m())
    show(lambda: Mock(wraps=User()).greet(1))
    show(lambda: Mock(wraps=User()).missing)
    show(lambda: Mock(**{"a.b.return_value": 1}).a.b())
    show(lambda: NonCallableMock()())
    show(lambda: NonCallableMock(return_value=1).return_value)
    show(lambda: Mock(spec=["a"]).b)
    show(lambda: Mock(spec=User).name and 1)
    show(lambda: Mock(spec=User)._name)
    show(lambda: Mock(spec_set=User, other=1))
    show(lambda: Mock(User).__class__)
    show(lambda: Mock(spec=1).__class__)
    show(lambda: Mock(spec=None).__class__.__name__)
    show(lambda: Mock().__name__)
    show(lambda: Mock(spec=User.greet).__name__ and 1)
    show(lambda: len(Mock()))
    show(lambda: Mock() == Mock())
    m = Mock()
    m.attach_mock(Mock(name="x"), "child")
    m.child(1)
    show(lambda: [each[0] for each in m.mock_calls])

with case("magic methods"):
    m = MagicMock()
    show(lambda: (len(m), list(m), int(m), float(m), bool(m), 1 in m, m == m, m != 1))
    show(lambda: m < 1)
    show(lambda: complex(m))
    show(lambda: type(m + 1).__name__)
    show(lambda: type(m[1]).__name__)
    show(lambda: [each[0] for each in m.mock_calls])
    show(lambda: reversed(m) and 1)
    show(lambda: format(m, "5"))
    show(lambda: len(MagicMock(spec=User)))
    show(lambda: len(MagicMock(spec=list)))
    m.__iter__.return_value = [1, 2]
    m.__str__.return_value = "text"
    show(lambda: (list(m), list(m), str(m)))
    with m as entered:
        show(lambda: entered is m.__enter__.return_value)
    m.__len__ = lambda self: 3
    show(lambda: len(m))
    show(lambda: setattr(m, "__getattr__", len))
    class Mine(MagicMock):
        def __len__(self): return 5
    show(lambda: len(Mine()))
    show(lambda: MagicMock.__mro__)

with case("autospec"):
    m = create_autospec(User)
    show(lambda: m(1, 2))
    show(lambda: m().greet())
    show(lambda: m().greet(1) and 1)
    show(lambda: m.helper())
    show(lambda: m.make(1))
    show(lambda: m()._name)
    show(lambda: isinstance(m(), User))
    show(lambda: isinstance(m.kind, str))
    show(lambda: callable(m()))
    show(lambda: (sentinel.a, sentinel.a is sentinel.a, DEFAULT, ANY == 1))

with case("TestCase"):
    t = unittest.TestCase()
    show(lambda: t.assertEqual(1, 2, "why"))
    show(lambda: t.assertNotEqual(1, 1))
    show(lambda: t.assertIsNone(1))
    show(lambda: t.assertIsNotNone(None))
    show(lambda: t.assertIsNot(1, 1))
    show(lambda: t.assertIn(1, [2]))
    show(lambda: t.assertNotIn(1, [1]))
    show(lambda: (t.assertGreater(2, 1), t.assertLess(1, 2), t.assertGreaterEqual(1, 1), t.assertLessEqual(1, 1)))
    show(lambda: t.assertGreater(1, 2))
    show(lambda: t.fail("why"))
    show(lambda: t.assertEqual([1], [1]))
    show(lambda: t.assertRaises(KeyError, int))
    class Bad:
        def __repr__(self): raise KeyError
    class Own(unittest.TestCase):
        failureException = KeyError
        longMessage = False
    show(lambda: Own().assertTrue(0, "why"))
