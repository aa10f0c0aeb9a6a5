"""datetime.timedelta and datetime.timezone."""

from __future__ import annotations

from _model import allocate, has, has_type, native, native_type, refuse, type_name, unworded
from _ordered import comparisons, field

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


def _divide_to_even(dividend: int, divisor: int) -> int:
    quotient, rest = divmod(dividend, divisor)
    return quotient + (abs(2 * rest) + quotient % 2 > abs(divisor))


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
    def forward(left: Any, right: Any, /) -> Any:
        return (
            compute(total(left), total(right))
            if has_type(left, timedelta) and has_type(right, timedelta)
            else NotImplemented
        )

    return forward, lambda right, left, /: forward(left, right)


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
            if not (has_type(amount, int) or has_type(amount, float)):
                raise TypeError(f"unsupported type for timedelta {unit} component: {type_name(type(amount))}")
            part = (amount - int(amount)) * _UNITS[unit]
            whole += int(amount) * _UNITS[unit] + int(part)
            leftover += part - int(part)
        return span(whole + round(leftover + whole % 2) - whole % 2, 0, cls)

    days, seconds, microseconds = map(field, range(3))
    locals().update(comparisons(lambda a, b, _: (a.__fields, b.__fields) if has_type(b, timedelta) else None))
    __add__, __radd__ = _between_spans(lambda a, b: span(a + b))
    __sub__, __rsub__ = _between_spans(lambda a, b: span(a - b))
    __mod__, __rmod__ = _between_spans(lambda a, b: span(divmod(a, b)[1]))
    __divmod__, __rdivmod__ = _between_spans(lambda a, b: (a // b, span(a % b)))
    __rtruediv__ = _between_spans(lambda a, b: a / b)[1]
    __rfloordiv__ = _between_spans(lambda a, b: a // b)[1]

    def __mul__(self, factor: Any, /) -> Any:
        if not (has_type(factor, int) or has_type(factor, float)):
            return NotImplemented
        top, bottom = factor.as_integer_ratio() if has_type(factor, float) else (factor, 1)
        return span(_divide_to_even(total(self) * top, bottom))

    __rmul__ = __mul__

    def __truediv__(self, other: Any, /) -> Any:
        if has_type(other, timedelta):
            return total(self) / total(other)
        if not (has_type(other, int) or has_type(other, float)):
            return NotImplemented
        top, bottom = other.as_integer_ratio() if has_type(other, float) else (other, 1)
        return span(_divide_to_even(total(self) * bottom, top))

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
        text = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}" + f".{microseconds:06}" * (
            microseconds > 0
        )
        return f"{days} day{'s' * (abs(days) != 1)}, {text}" if days else text

    def total_seconds(self) -> float:
        return total(self) / SECOND


class TimeDeltaConstants(metaclass=native, name="datetime.timedelta"):
    min, max, resolution = span(0, -_MOST_DAYS), span(-1, _MOST_DAYS + 1), span(1)


def _missing(method: str) -> Any:
    def stub(self: object, moment: object, /) -> None:
        raise NotImplementedError(f"a tzinfo subclass must implement {method}()")

    return stub


class tzinfo(metaclass=native, name="datetime.tzinfo"):
    def __new__(cls, /, *args: object, **options: object) -> Any:
        return allocate(cls)

    utcoffset, dst, tzname = map(_missing, ("utcoffset", "dst", "tzname"))


def _check_moment(moment: object) -> None:
    if moment is not None and not has_type(moment, native_type("datetime.datetime")):
        raise unworded(TypeError)


def _zone(*args: Any) -> Any:
    self = allocate(timezone)
    self.__args = args
    return self


class timezone(metaclass=native, name="datetime.timezone"):
    __args: tuple[Any, ...]

    def __new__(cls, offset: Any, name: Any = ...) -> Any:
        checked_offset(offset)
        if name is ...:
            return _zone(offset) if offset else UTC
        if not has_type(name, str):
            raise unworded(TypeError)
        return _zone(offset, name)

    locals().update(
        comparisons(lambda a, b, equality: (a.__args[0], b.__args[0]) if equality and type(b) is timezone else None)
    )

    def __hash__(self) -> int:
        return hash(self.__args[0])

    def __repr__(self) -> str:
        return "datetime.timezone" + (".utc" if self is UTC else f"({', '.join(map(repr, self.__args))})")

    def __str__(self) -> Any:
        return self.__args[1] if self.__args[1:] else "UTC" + offset_text(self.__args[0] or None)

    def utcoffset(self, moment: object, /) -> Any:
        _check_moment(moment)
        return self.__args[0]

    def dst(self, moment: object, /) -> None:
        _check_moment(moment)

    def tzname(self, moment: object, /) -> str:
        _check_moment(moment)
        return str(self)


UTC = _zone(span(0))


class TimeZoneConstants(metaclass=native, name="datetime.timezone"):
    utc = UTC
