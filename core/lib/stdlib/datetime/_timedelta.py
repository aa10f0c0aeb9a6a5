"""datetime.timedelta and datetime.timezone."""

from __future__ import annotations

from _methods import both_ways, comparisons, item_field, new_instance
from _model import allocate, has, has_type, native, native_type, refuse, type_name, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SECOND = 10**6
DAY = 86400 * SECOND
_MOST_DAYS = 999999999
_UNITS = {
    "microseconds": 1,
    "milliseconds": 1000,
    "seconds": SECOND,
    "minutes": 60 * SECOND,
    "hours": 3600 * SECOND,
    "days": DAY,
    "weeks": 7 * DAY,
}


def span(microseconds: int, days: int = 0, cls: Any = None) -> Any:
    days += microseconds // DAY
    if abs(days) > _MOST_DAYS:
        raise OverflowError(f"days={days}; must have magnitude <= {_MOST_DAYS}")
    self = allocate(cls or timedelta)
    self.__fields = (days, *divmod(microseconds % DAY, SECOND))
    return self


def total(delta: Any) -> int:
    days, seconds, microseconds = delta.__fields
    return int(days * DAY + seconds * SECOND + microseconds)


def offset_text(offset: Any, separator: str = ":") -> str:
    if offset is None:
        return ""
    minutes = abs(total(offset)) // (60 * SECOND)
    return f"{'-' if total(offset) < 0 else '+'}{minutes // 60:02}{separator}{minutes % 60:02}"


def checked_offset(offset: Any) -> Any:
    if not has_type(offset, timedelta):
        raise unworded(TypeError)
    if abs(total(offset)) >= DAY:
        raise unworded(ValueError)
    if total(offset) % (60 * SECOND):
        refuse("a time zone that is no whole number of minutes from UTC")
    return offset


def _between_spans(compute: Any) -> tuple[Any, Any]:
    def operate(left: Any, right: Any) -> Any:
        are_spans = has_type(left, timedelta) and has_type(right, timedelta)
        return compute(total(left), total(right)) if are_spans else NotImplemented

    return both_ways(operate)


def _scaled(self: Any, factor: Any, power: int) -> Any:
    """Multiplied by the factor if `power` is 1, and divided by it if it is -1. Halves go to the even side."""
    if not has_type(factor, int, float):
        return NotImplemented
    top, bottom = (factor.as_integer_ratio() if has_type(factor, float) else (factor, 1))[::power]
    quotient, rest = divmod(total(self) * top, bottom)
    return span(quotient + (abs(2 * rest) + quotient % 2 > abs(bottom)))


class timedelta(metaclass=native, name="datetime.timedelta"):
    __fields: tuple[int, int, int]

    def __new__(
        cls,
        days: Any = 0,
        seconds: Any = 0,
        microseconds: Any = 0,
        milliseconds: Any = 0,
        minutes: Any = 0,
        hours: Any = 0,
        weeks: Any = 0,
    ) -> Any:
        whole, leftover = 0, 0.0
        for unit, amount in zip(_UNITS, (microseconds, milliseconds, seconds, minutes, hours, days, weeks)):
            if not has_type(amount, int, float):
                raise TypeError(f"unsupported type for timedelta {unit} component: {type_name(type(amount))}")
            part = (amount - int(amount)) * _UNITS[unit]
            whole += int(amount) * _UNITS[unit] + int(part)
            leftover += part - int(part)
        return span(whole + round(leftover + whole % 2) - whole % 2, 0, cls)

    days, seconds, microseconds = map(item_field, range(3))
    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda a, b, _: has_type(b, timedelta) and (a.__fields, b.__fields)
    )
    __add__, __radd__ = _between_spans(lambda a, b: span(a + b))
    __sub__, __rsub__ = _between_spans(lambda a, b: span(a - b))
    __mod__, __rmod__ = _between_spans(lambda a, b: span(divmod(a, b)[1]))
    __divmod__, __rdivmod__ = _between_spans(lambda a, b: (a // b, span(a % b)))
    __rtruediv__ = _between_spans(lambda a, b: a / b)[1]
    __rfloordiv__ = _between_spans(lambda a, b: a // b)[1]

    def __mul__(self, factor: Any, /) -> Any:
        return _scaled(self, factor, 1)

    __rmul__ = __mul__

    def __truediv__(self, other: Any, /) -> Any:
        return total(self) / total(other) if has_type(other, timedelta) else _scaled(self, other, -1)

    def __floordiv__(self, other: Any, /) -> Any:
        if has_type(other, timedelta):
            return total(self) // total(other)
        return span(total(self) // other) if has_type(other, int) else NotImplemented

    def __neg__(self) -> Any:
        return span(-total(self))

    def __pos__(self) -> Any:
        return span(total(self))

    def __abs__(self) -> Any:
        return span(abs(total(self)))

    def __bool__(self) -> bool:
        return any(self.__fields)

    def __hash__(self) -> int:
        return hash(self.__fields)

    def __reduce__(self) -> Any:
        return type(self), self.__fields

    def __repr__(self) -> str:
        if has("TIMEDELTA_REPR_NAMES_FIELDS"):
            shown = [
                f"{name}={value}" for name, value in zip(("days", "seconds", "microseconds"), self.__fields) if value
            ]
        else:
            shown = [str(value) for at, value in enumerate(self.__fields) if any(self.__fields[at:])]
        return f"{type_name(type(self))}({', '.join(shown) or 0})"

    def __str__(self) -> str:
        days, seconds, microseconds = self.__fields
        text = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        if microseconds:
            text += f".{microseconds:06}"
        unit = "day" if abs(days) == 1 else "days"
        return f"{days} {unit}, {text}" if days else text

    def total_seconds(self) -> float:
        return total(self) / SECOND


def _missing(method: str) -> Any:
    def stub(self: object, moment: object, /) -> None:
        raise NotImplementedError(f"a tzinfo subclass must implement {method}()")

    return stub


class tzinfo(metaclass=native, name="datetime.tzinfo"):
    __new__ = new_instance

    utcoffset, dst, tzname = map(_missing, ("utcoffset", "dst", "tzname"))

    def fromutc(self, moment: Any, /) -> Any:
        _check_own_moment(self, moment)
        offset = _datetime().utcoffset(moment)
        if offset is None:
            raise ValueError("fromutc: non-None utcoffset() result required")
        summer = _datetime().dst(moment)
        if summer is None:
            raise ValueError("fromutc: non-None dst() result required")
        standard = _datetime().__add__(moment, offset - checked_offset(summer))
        summer = self.dst(standard)
        if summer is None:
            raise unworded(ValueError)
        return _datetime().__add__(standard, summer) if checked_offset(summer) else standard


def _datetime() -> Any:
    return native_type("datetime.datetime")


def _check_own_moment(zone: object, moment: Any) -> None:
    if not has_type(moment, _datetime()):
        raise TypeError("fromutc: argument must be a datetime")
    if moment.__tzinfo is not zone:
        raise ValueError("fromutc: dt.tzinfo is not self")


def _check_moment(moment: object) -> None:
    if moment is not None and not has_type(moment, _datetime()):
        raise unworded(TypeError)


def _zone(*args: Any) -> Any:
    self = allocate(timezone)
    self.__given = args
    return self


class timezone(metaclass=native, name="datetime.timezone"):
    __given: tuple[Any, ...]

    def __new__(cls, offset: Any, name: Any = ...) -> Any:
        checked_offset(offset)
        if name is ...:
            return _zone(offset) if offset else UTC
        if not has_type(name, str):
            raise unworded(TypeError)
        return _zone(offset, name)

    __lt__, __le__, __eq__, __ne__, __gt__, __ge__ = comparisons(
        lambda a, b, equality: equality and type(b) is timezone and (a.__given[0], b.__given[0])
    )

    def __hash__(self) -> int:
        return hash(self.__given[0])

    def __repr__(self) -> str:
        return "datetime.timezone" + (".utc" if self is UTC else f"({', '.join(map(repr, self.__given))})")

    def __str__(self) -> Any:
        return self.__given[1] if self.__given[1:] else "UTC" + offset_text(self.__given[0] or None)

    def utcoffset(self, moment: object, /) -> Any:
        _check_moment(moment)
        return self.__given[0]

    def dst(self, moment: object, /) -> None:
        _check_moment(moment)

    def fromutc(self, moment: object, /) -> Any:
        _check_own_moment(self, moment)
        return _datetime().__add__(moment, self.__given[0])

    def tzname(self, moment: object, /) -> str:
        _check_moment(moment)
        return str(self)


def set_limits(cls: type, *limits: Any) -> None:
    """These are instances of the class, so its body cannot make them."""
    native("", (), dict(zip(("min", "max", "resolution"), limits)), name=type_name(cls))


set_limits(timedelta, span(0, -_MOST_DAYS), span(-1, _MOST_DAYS + 1), span(1))
UTC = _zone(span(0))
native("", (), {"utc": UTC}, name="datetime.timezone")
