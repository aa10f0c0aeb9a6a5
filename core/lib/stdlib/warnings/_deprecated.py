"""`@warnings.deprecated`: a warning at each call of a function, and at each instance or child of a class."""

from functools import wraps
from inspect import iscoroutinefunction
from warnings import warn

from _methods import is_function
from _model import has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "_py_warnings" if has("WARNINGS_MOVED") else "warnings"


def deprecate_function(function: Any, notice: Any) -> Any:
    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        notice.__give()
        return function(*args, **kwargs)

    wrapper.__deprecated__ = function.__deprecated__ = notice.message
    return wrapper


def deprecate_class(owner: Any, notice: Any) -> Any:
    new = owner.__new__
    if is_function(getattr(owner.__init_subclass__, "__func__", None)):
        refuse("deprecating a class that has an __init_subclass__")

    @wraps(new)
    def __new__(cls: Any, /, *args: Any, **kwargs: Any) -> Any:
        if cls is owner:
            notice.__give()
        if new is not object.__new__:
            return new(cls, *args, **kwargs)
        if (args or kwargs) and cls.__init__ is object.__init__:
            raise TypeError(f"{cls.__name__}() takes no arguments")
        return new(cls)

    def __init_subclass__(cls: Any, **kwargs: Any) -> None:
        notice.__give()
        super(owner, cls).__init_subclass__(**kwargs)

    owner.__new__ = staticmethod(__new__)
    owner.__init_subclass__ = classmethod(__init_subclass__)
    owner.__deprecated__ = __new__.__deprecated__ = __init_subclass__.__deprecated__ = notice.message
    return owner


class deprecated:
    def __init__(self, message: str, /, *, category: Any = DeprecationWarning, stacklevel: int = 1) -> None:
        if not isinstance(message, str):
            raise TypeError(f"Expected an object of type str for 'message', not {type(message).__name__!r}")
        self.message, self.category, self.stacklevel = message, category, stacklevel

    def __give(self) -> None:
        warn(self.message, self.category, self.stacklevel + 1)

    def __call__(self, arg: Any, /) -> Any:
        if self.category is None:
            arg.__deprecated__ = self.message
            return arg
        if isinstance(arg, type):
            return deprecate_class(arg, self)
        if not is_function(arg) or iscoroutinefunction(arg):
            refuse("deprecating anything but a class or a plain function")
        return deprecate_function(arg, self)
