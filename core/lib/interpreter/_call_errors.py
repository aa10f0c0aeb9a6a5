"""What CPython says about a call whose arguments do not fit. Each function here raises."""

from __future__ import annotations

from _methods import dotted_name
from _model import has, message, type_name, unworded, utf8_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _missing(names: list[str], kind: str) -> str:
    quoted = [repr(name) for name in names]
    listed = " and ".join(quoted) if len(names) < 3 else ", ".join(quoted[:-1]) + ", and " + quoted[-1]
    return f"missing {_plural(len(names), f'required {kind} argument')}: {listed}"


def _too_many(most: int, optional: int, given: int, keyword_only: int) -> str:
    takes = (
        f"from {most - optional} to {most} positional arguments" if optional else _plural(most, "positional argument")
    )
    if keyword_only:
        found = f"{_plural(given, 'positional argument')} (and {_plural(keyword_only, 'keyword-only argument')}) were"
    else:
        found = f"{given} {'was' if given == 1 else 'were'}"
    return f"takes {takes} but {found} given"


def _distance(first: bytes, second: bytes) -> int:
    """An edit costs 2, and a change of case 1."""
    row = list(range(0, 2 * len(second) + 1, 2))
    for mine in first:
        above, row = row, [row[0] + 2]
        for index, theirs in enumerate(second):
            is_same_letter = mine | 32 == theirs | 32 and 97 <= mine | 32 <= 122
            change = 0 if mine == theirs else 1 if is_same_letter else 2
            row.append(min(above[index] + change, above[index + 1] + 2, row[-1] + 2))
    return row[-1]


def _suggestion(keyword: str, names: tuple[str, ...]) -> str:
    best, best_distance = "", 1000
    for name in names if has("KEYWORDS_SUGGESTED") else ():
        wrong, right = utf8_bytes(keyword), utf8_bytes(name)
        if max(len(wrong), len(right)) > 40:
            raise unworded(TypeError)
        distance = _distance(wrong, right)
        if distance <= (len(wrong) + len(right) + 3) // 3 and distance < best_distance:
            best, best_distance = f". Did you mean '{name}'?", distance
    return best


def _keyword_fault(code: Any, given: int, keywords: tuple[str, ...]) -> str | None:
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    unnamed = getattr(code, "co_posonlyargcount", 0)
    for keyword in keywords:
        if keyword in names[unnamed:]:
            if names.index(keyword) < min(given, code.co_argcount):
                return f"got multiple values for argument '{keyword}'"
        elif not code.co_flags & 8:
            misnamed = ", ".join([name for name in names[:unnamed] if name in keywords])
            if misnamed:
                return f"got some positional-only arguments passed as keyword arguments: '{misnamed}'"
            return f"got an unexpected keyword argument '{keyword}'{_suggestion(keyword, names[unnamed:])}"
    return None


def _count_fault(function: Any, given: int, keywords: tuple[str, ...]) -> str:
    code = function.__code__
    count = code.co_argcount
    keyword_only = code.co_varnames[count : count + code.co_kwonlyargcount]
    optional = len(function.__defaults__ or ())
    if given > count and not code.co_flags & 4:
        return _too_many(count, optional, given, len([name for name in keyword_only if name in keywords]))
    unnamed = code.co_varnames[: getattr(code, "co_posonlyargcount", 0)]
    required = code.co_varnames[given : max(count - optional, 0)]
    missing = [name for name in required if name not in keywords or name in unnamed]
    if missing:
        return _missing(missing, "positional")
    supplied = (*keywords, *(function.__kwdefaults__ or ()))
    return _missing([name for name in keyword_only if name not in supplied], "keyword-only")


def wrong_call(function: Any, call: tuple[int, tuple[str, ...]]) -> None:
    name = function.__qualname__ if has("CALL_ERRORS_USE_QUALNAME") else function.__code__.co_name
    raise TypeError(f"{name}() {_keyword_fault(function.__code__, *call) or _count_fault(function, *call)}")


def _callee_name(callee: Any) -> str:
    if not has("CALLEES_NAMED_IN_FULL"):
        kind = type_name(type(callee))
        return (
            f"{callee.__name__}()" if kind in ("function", "method", "builtin_function_or_method") else f"{kind} object"
        )
    if not hasattr(callee, "__qualname__"):
        return str(callee)
    return (dotted_name(callee) if getattr(callee, "__module__", None) else callee.__qualname__) + "()"


def not_iterable(callee: object, value: object) -> None:
    raise TypeError(message("STAR_ARGUMENT", _callee_name(callee), type_name(type(value))))


def not_a_mapping(callee: object, value: object) -> None:
    cls = type(value)
    full_name = dotted_name(cls, ("builtins", "__main__"))
    raise TypeError(message("DOUBLE_STAR_ARGUMENT", _callee_name(callee), type_name(cls), full_name))


def repeated_keyword(callee: object, keyword: object) -> None:
    raise TypeError(f"{_callee_name(callee)} got multiple values for keyword argument '{keyword}'")


def keyword_not_a_string(callee: object) -> None:
    raise TypeError("keywords must be strings") if has("CALLEES_NAMED_IN_FULL") else unworded(TypeError)
