"""The levels of logging and their names."""

from __future__ import annotations

from _model import has_type, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "logging"

NOTSET, DEBUG, INFO, WARNING, ERROR, CRITICAL = 0, 10, 20, 30, 40, 50

_numbers = {"CRITICAL": 50, "FATAL": 50, "ERROR": 40, "WARN": 30, "WARNING": 30, "INFO": 20, "DEBUG": 10, "NOTSET": 0}
_names = {number: name for name, number in _numbers.items() if name not in ("FATAL", "WARN")}


def getLevelName(level: Any) -> Any:
    """It also works the other way round, and gives the number of a name."""
    if level in _names:
        return _names[level]
    if level in _numbers:
        return _numbers[level]
    return "Level %s" % level  # noqa: UP031, a tuple is unpacked as it is in CPython


def getLevelNamesMapping() -> dict[str, int]:
    return dict(_numbers)


def addLevelName(level: int, levelName: str) -> None:
    _names[level] = levelName
    _numbers[levelName] = level


def level_number(level: Any) -> Any:
    if has_type(level, int):
        return level
    if not has_type(level, str):
        raise unworded(TypeError)
    if level not in _numbers:
        raise ValueError(f"Unknown level: {level!r}")
    return _numbers[level]
