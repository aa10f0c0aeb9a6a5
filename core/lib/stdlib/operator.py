"""operator: Python's operators as functions."""

from __future__ import annotations

from _methods import arguments_text
from _model import allocate, as_index, has, has_type, lookup, native, refuse, type_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_builtin_abs = abs


def lt(a: Any, b: Any, /) -> Any:
    return a < b


def le(a: Any, b: Any, /) -> Any:
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    return a == b


def ne(a: Any, b: Any, /) -> Any:
    return a != b


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def add(a: Any, b: Any, /) -> Any:
    return a + b


def sub(a: Any, b: Any, /) -> Any:
    return a - b


def mul(a: Any, b: Any, /) -> Any:
    return a * b


def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


def truediv(a: Any, b: Any, /) -> Any:
    return a / b


def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


def mod(a: Any, b: Any, /) -> Any:
    return a % b


def pow(a: Any, b: Any, /) -> Any:
    return a**b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def and_(a: Any, b: Any, /) -> Any:
    return a & b


def or_(a: Any, b: Any, /) -> Any:
    return a | b


def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


def is_(a: Any, b: Any, /) -> Any:
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


def neg(a: Any, /) -> Any:
    return -a


def pos(a: Any, /) -> Any:
    return +a


def invert(a: Any, /) -> Any:
    return ~a


def not_(a: Any, /) -> Any:
    return not a


def truth(a: Any, /) -> Any:
    return bool(a)


def abs(a: Any, /) -> Any:
    return _builtin_abs(a)


def is_none(a: Any, /) -> Any:
    return a is None


def is_not_none(a: Any, /) -> Any:
    return a is not None


def index(a: Any, /) -> Any:
    return a if has_type(a, int) and not has("INDEX_IS_EXACT_INT") else as_index(a)


def contains(a: Any, b: Any, /) -> Any:
    return b in a


def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


def setitem(a: Any, b: Any, c: Any, /) -> Any:
    a[b] = c


def delitem(a: Any, b: Any, /) -> Any:
    del a[b]


def concat(a: Any, b: Any, /) -> Any:
    if lookup(type(a), "__getitem__") is None or has_type(a, dict):
        raise TypeError(f"'{type_name(type(a))}' object can't be concatenated")
    if type(a) is not type(b):
        refuse("operator.concat() of different types")
    return a + b


def countOf(a: Any, b: Any, /) -> Any:
    return sum(1 for item in a if [item] == [b])


def indexOf(a: Any, b: Any, /) -> Any:
    for position, item in enumerate(a):
        if [item] == [b]:
            return position
    raise ValueError("sequence.index(x): x not in sequence")


def call(function: Any, /, *args: Any, **options: Any) -> Any:
    return function(*args, **options)


inv = invert


def _getter(cls: type, /, *args: Any, **options: Any) -> Any:
    self = allocate(cls)
    self.__given, self.__options = args, options
    return self


def _getter_repr(self: Any) -> str:
    return f"{type_name(type(self))}({arguments_text(self.__given, self.__options)})"


def _follow(target: Any, path: str) -> Any:
    for name in path.split("."):
        target = getattr(target, name)
    return target


def _one_or_all(found: list[Any]) -> Any:
    return found[0] if len(found) == 1 else tuple(found)


class itemgetter(metaclass=native, name="operator.itemgetter"):
    __repr__ = _getter_repr

    def __new__(cls, item: Any, /, *items: Any) -> Any:
        return _getter(cls, item, *items)

    def __call__(self: Any, target: Any, /) -> Any:
        return _one_or_all([target[item] for item in self.__given])


class attrgetter(metaclass=native, name="operator.attrgetter"):
    __repr__ = _getter_repr

    def __new__(cls, path: str, /, *paths: str) -> Any:
        if not all(has_type(each, str) for each in (path, *paths)):
            raise TypeError("attribute name must be a string")
        return _getter(cls, path, *paths)

    def __call__(self: Any, target: Any, /) -> Any:
        return _one_or_all([_follow(target, path) for path in self.__given])


class methodcaller(metaclass=native, name="operator.methodcaller"):
    __repr__ = _getter_repr

    def __new__(cls, name: str, /, *args: Any, **options: Any) -> Any:
        if not has_type(name, str):
            raise TypeError("method name must be a string")
        return _getter(cls, name, *args, **options)

    def __call__(self: Any, target: Any, /) -> Any:
        return getattr(target, self.__given[0])(*self.__given[1:], **self.__options)
