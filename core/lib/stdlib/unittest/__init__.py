"""The assertions of `unittest.TestCase` that are about types. There is no test runner."""

from _methods import is_exception_class
from _model import ask_instance, has, refuse, unmodelled, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _fail(msg: Any, wording: str, *values: Any) -> None:
    raise AssertionError(wording.format(*map(repr, values)) + ("" if msg is None else f" : {msg}"))


def _any_of(classes: Any) -> str:
    return "any of " * (has("ASSERTIONS_SAY_ANY_OF") and isinstance(classes, tuple))


class _AssertRaisesContext:
    __module__ = "unittest.case"

    def __enter__(self) -> Any:
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if kind is None:
            name = getattr(self.expected, "__name__", self.expected)
            raise AssertionError(f"{name} not raised{self.__culprit}")
        if not issubclass(kind, self.expected):
            return False
        self.exception = error.with_traceback(None)
        return True


class TestCase:
    __module__ = "unittest.case"
    __dict__ = unmodelled("the __dict__ of a TestCase")
    failureException = AssertionError

    def __init__(self, methodName: str = "runTest") -> None:
        if methodName != "runTest" and not hasattr(self, methodName):
            raise unworded(ValueError)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)

    def setUp(self) -> None: ...

    def assertTrue(self, expr: Any, msg: Any = None) -> None:
        if not expr:
            _fail(msg, "{} is not true", expr)

    def assertFalse(self, expr: Any, msg: Any = None) -> None:
        if expr:
            _fail(msg, "{} is not false", expr)

    def assertIs(self, expr1: Any, expr2: Any, msg: Any = None) -> None:
        if expr1 is not expr2:
            _fail(msg, "{} is not {}", expr1, expr2)

    def assertIsInstance(self, obj: Any, cls: Any, msg: Any = None) -> None:
        if not ask_instance(obj, cls):
            _fail(msg, "{} is not an instance of " + _any_of(cls) + "{}", obj, cls)

    def assertNotIsInstance(self, obj: Any, cls: Any, msg: Any = None) -> None:
        if ask_instance(obj, cls):
            if _any_of(cls):
                raise unworded(AssertionError)
            _fail(msg, "{} is an instance of {}", obj, cls)

    def assertEqual(self, first: Any, second: Any, msg: Any = None) -> None:
        if not first == second:
            # CPython describes containers, text and long values by their differences.
            if hasattr(first, "__len__") and not isinstance(first, type) or len(f"{first!r}{second!r}") > 80:
                raise unworded(AssertionError)
            _fail(msg, "{} != {}", first, second)

    def assertRaises(self, expected_exception: Any, *args: Any, **kwargs: Any) -> Any:
        kinds = expected_exception if isinstance(expected_exception, tuple) else [expected_exception]
        if not all(map(is_exception_class, kinds)):
            raise TypeError("assertRaises() arg 1 must be an exception type or tuple of exception types")
        context = _AssertRaisesContext()
        context.expected = expected_exception
        context.__culprit = f" by {getattr(args[0], '__name__', args[0])}" if args else ""
        if not args:
            return refuse("assertRaises with a message") if kwargs else context
        with context:
            args[0](*args[1:], **kwargs)
        return None
