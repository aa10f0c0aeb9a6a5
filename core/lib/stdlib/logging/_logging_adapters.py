"""LoggerAdapter, which stands in for a logger without being one, and adds context to each message."""

from __future__ import annotations

from _logging_levels import CRITICAL, DEBUG, ERROR, INFO, WARNING, getLevelName
from _methods import named
from _model import has

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "logging"


def _method_for(name: str, level: int) -> Any:
    def log_at_level(self: Any, msg: Any, *args: Any, **kwargs: Any) -> None:
        self.log(level, msg, *args, **kwargs)

    return named(log_at_level, f"LoggerAdapter.{name}")


class LoggerAdapter:
    if has("ADAPTERS_CAN_MERGE"):

        def __init__(self, logger: Any, extra: Any = None, merge_extra: Any = False) -> None:
            self.logger, self.extra, self.merge_extra = logger, extra, merge_extra

    else:

        def __init__(self, logger: Any, extra: Any) -> None:  # type: ignore[misc]
            self.logger, self.extra = logger, extra

        if has("ADAPTERS_NEED_NO_EXTRA"):
            __init__.__defaults__ = (None,)

    def process(self, msg: Any, kwargs: Any) -> Any:
        merges = has("ADAPTERS_CAN_MERGE") and self.merge_extra and kwargs.get("extra") is not None
        kwargs["extra"] = {**self.extra, **kwargs["extra"]} if merges else self.extra
        return msg, kwargs

    debug = _method_for("debug", DEBUG)
    info = _method_for("info", INFO)
    warning = _method_for("warning", WARNING)
    error = _method_for("error", ERROR)
    critical = _method_for("critical", CRITICAL)

    def exception(self, msg: Any, *args: Any, exc_info: Any = True, **kwargs: Any) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **kwargs)

    def log(self, level: Any, msg: Any, *args: Any, **kwargs: Any) -> None:
        if self.isEnabledFor(level):
            text, options = self.process(msg, kwargs)
            self.logger.log(level, text, *args, **options)

    def isEnabledFor(self, level: Any) -> Any:
        return self.logger.isEnabledFor(level)

    def setLevel(self, level: Any) -> None:
        self.logger.setLevel(level)

    def getEffectiveLevel(self) -> Any:
        return self.logger.getEffectiveLevel()

    def hasHandlers(self) -> Any:
        return self.logger.hasHandlers()

    @property
    def name(self) -> Any:
        return self.logger.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.logger.name} ({getLevelName(self.logger.getEffectiveLevel())})>"
