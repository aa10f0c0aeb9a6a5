"""What is logged, and how it becomes text."""

from __future__ import annotations

import time
from collections.abc import Mapping
from threading import get_ident

from _logging_levels import getLevelName
from _model import clock_elapsed, has, is_placeholder, loaded_modules, own_dict, refuse, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "logging"

_PROCESS_ID = 4000
# For each style: the format that shows only the message, and how a format asks for the time.
_STYLES = {"%": ("%(message)s", "%(asctime)"), "{": ("{message}", "{asctime")}


class LogRecord:
    def __init__(
        self,
        name: Any,
        level: int,
        pathname: Any,
        lineno: int,
        msg: Any,
        args: Any,
        exc_info: Any,
        func: Any = None,
        sinfo: Any = None,
        **kwargs: Any,
    ) -> None:
        now = time.time()
        is_one_mapping = args and len(args) == 1 and isinstance(args[0], Mapping) and args[0]
        filename = pathname.rpartition("/")[2]
        # A format reads these from the record's dictionary, which programs also print.
        own_dict(self, True).update(
            name=name,
            msg=msg,
            args=args[0] if is_one_mapping else args,
            levelname=getLevelName(level),
            levelno=level,
            pathname=unmodelled("the path of a program's file"),
            filename=filename,
            module=filename.rpartition(".")[0] or filename,
            exc_info=exc_info,
            exc_text=None,
            stack_info=sinfo,
            lineno=lineno,
            funcName=func,
            created=now,
            msecs=float(int(now % 1 * 1000)),
            relativeCreated=clock_elapsed() / 10**6,
            thread=get_ident(),
            threadName="MainThread",
            processName="MainProcess",
            process=_PROCESS_ID,
        )
        if has("LOG_RECORDS_NAME_THE_TASK"):
            self.taskName = unmodelled("the task of a log record") if "asyncio" in loaded_modules() else None

    def __repr__(self) -> str:
        refuse("the repr of a log record")

    def getMessage(self) -> Any:
        return str(self.msg) % self.args if self.args else str(self.msg)


def _has_field(fmt: str, style: str) -> bool:
    """Errs on the side of no. From 3.8 a format with no field is an error, whose many wordings are not modelled."""
    if style == "%":
        return any(piece.partition(")")[0].isidentifier() for piece in fmt.split("%(")[1:])
    fields = [piece.partition("}")[0].partition(":")[0].partition("!")[0] for piece in fmt.split("{")[1:]]
    return bool(fields) and all(map(str.isidentifier, fields))


class Formatter:
    converter: Any = time.localtime
    default_time_format = "%Y-%m-%d %H:%M:%S"
    default_msec_format = "%s,%03d"

    def __init__(self, fmt: Any = None, datefmt: Any = None, style: str = "%", *others: Any, **options: Any) -> None:
        if others or options or style not in _STYLES or not _has_field(fmt or _STYLES[style][0], style):
            refuse("this logging.Formatter")
        self.__style = style
        self.__format = fmt or _STYLES[style][0]
        self._style = unmodelled("the style object of a logging.Formatter")
        self._fmt = self.__format
        self.datefmt = datefmt

    def usesTime(self) -> bool:
        return _STYLES[self.__style][1] in self.__format

    def formatTime(self, record: Any, datefmt: Any = None) -> str:
        moment = self.converter(record.created)
        if datefmt:
            return time.strftime(datefmt, moment)
        return self.default_msec_format % (time.strftime(self.default_time_format, moment), record.msecs)

    def formatMessage(self, record: Any) -> Any:
        try:
            if self.__style == "%":
                return self.__format % record.__dict__
            return self.__format.format(**record.__dict__)
        except KeyError:
            refuse("a log format that names a field which the record lacks")

    def format(self, record: Any) -> Any:
        text = format_without_traceback(self, record)
        if is_placeholder(record.__dict__["exc_text"]) or record.stack_info:
            refuse("the text of a traceback")
        if record.exc_info and not record.exc_text:
            record.exc_text = self.formatException(record.exc_info)
        if record.exc_text:
            return text + ("" if text.endswith("\n") else "\n") + record.exc_text
        return text

    def formatException(self, ei: Any) -> str:
        refuse("the text of a traceback")


def format_without_traceback(formatter: Any, record: Any) -> Any:
    record.message = record.getMessage()
    if formatter.usesTime():
        record.asctime = formatter.formatTime(record, formatter.datefmt)
    return formatter.formatMessage(record)
