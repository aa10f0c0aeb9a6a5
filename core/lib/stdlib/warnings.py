"""The warnings module. A warning that is shown goes to stderr, so only errors and records can be seen."""

from __future__ import annotations

from _model import calling_module, frame_above, has, has_model, loaded_modules, refuse, unmodelled, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _State:
    filters: list[tuple[str, str, Any, str, int]] = []
    log: list[Any] | None = None
    seen: set[object] = set()


def _add_filter(action: str, text: str, category: Any, module: str, line: int, append: bool) -> None:
    if action not in ("error", "ignore", "always", "default", "module", "once"):
        refuse(f"the warning action {action!r}")
    if any(character in "\\^$*+?{}[]|()" for character in (text + module).replace(".*", "")):
        refuse("a regular expression in a warning filter")
    rule = (action, text.lower(), category, module, line)
    _State.filters = [*_State.filters, rule] if append else [rule, *_State.filters]
    _State.seen = set()


def filterwarnings(
    action: str, message: str = "", category: Any = Warning, module: str = "", lineno: int = 0, append: bool = False
) -> None:
    _add_filter(action, message, category, module, lineno, append)


def simplefilter(action: str, category: Any = Warning, lineno: int = 0, append: bool = False) -> None:
    _add_filter(action, "", category, "", lineno, append)


def resetwarnings() -> None:
    _State.filters, _State.seen = [], set()


def _starts_like(pattern: str, text: str) -> bool:
    """For patterns with no special characters but the dot and .*"""
    if pattern.startswith(".*"):
        return any(_starts_like(pattern[2:], text[start:]) for start in range(len(text) + 1))
    head, star, rest = pattern.partition(".*")
    if len(text) < len(head) or any(wanted not in (".", found) for wanted, found in zip(head, text)):
        return False
    return not star or _starts_like(star + rest, text[len(head) :])


def _action_for(warning: Warning, module: str, line: int) -> str:
    for action, text, category, where, only_line in _State.filters:
        is_like = _starts_like(text, str(warning).lower()) and _starts_like(where, module)
        if is_like and issubclass(type(warning), category) and only_line in (0, line):
            return action
    return "default"


class WarningMessage:
    def __init__(self, message: Warning, category: type, filename: str, lineno: int) -> None:
        self.message, self.category, self.filename, self.lineno = message, category, filename, lineno
        self.file = self.line = self.source = None
        self._category_name = category.__name__


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: object = None) -> None:
    if not isinstance(message, Warning):
        category = UserWarning if category is None else category
        if not isinstance(category, type) or not issubclass(category, Warning):
            raise unworded(TypeError)
        message = category(message)
    # A library that warns counts its own frame, which we do not see.
    frame = frame_above(stacklevel - 1 - has_model(calling_module(1) or ""))
    module, line = (frame.f_globals.get("__name__", "<string>"), frame.f_lineno) if frame else ("", 0)
    action = _action_for(message, module, line)
    if action == "error":
        raise message
    key = (str(message), type(message), action != "once" and module, action == "default" and line)
    if action == "ignore" or (action != "always" and key in _State.seen):
        return
    _State.seen.add(key)
    show = vars(loaded_modules()["warnings"])["showwarning"]
    if _State.log is None and show is showwarning:
        return
    filename = frame.f_code.co_filename if frame else refuse("a warning about a frame beyond the program's own")
    if _State.log is not None:
        _State.log.append(WarningMessage(message, type(message), filename, line))
    else:
        show(message, type(message), filename, line, None, None)


def showwarning(
    message: object, category: type, filename: str, lineno: int, file: object = None, line: object = None
) -> None:
    if file is not None:
        refuse("writing a warning to a file")


def _warn_from_core(category: type, text: str) -> None:
    warn(text, category)


class catch_warnings:
    __dict__ = unmodelled("the __dict__ of this library object")

    def __init__(self, *, record: bool = False, **rule: Any) -> None:
        if rule and not has("CATCH_WARNINGS_FILTERS"):
            raise unworded(TypeError)
        if "module" in rule:
            refuse("catch_warnings(module=...)")
        self.__record, self.__rule = record, rule

    def __enter__(self) -> list[Any] | None:
        self.__saved = _State.filters, _State.log
        _State.seen = set()
        if self.__rule.get("action"):
            simplefilter(**self.__rule)
        if self.__record:
            _State.log = []
        return _State.log if self.__record else None

    def __exit__(self, *exception: object) -> None:
        _State.filters, _State.log = self.__saved
        _State.seen = set()


for _hidden in (ResourceWarning, ImportWarning, PendingDeprecationWarning, DeprecationWarning):
    simplefilter("ignore", _hidden)
if has("MAIN_SHOWS_DEPRECATIONS"):
    filterwarnings("default", category=DeprecationWarning, module="__main__")


if has("WARNINGS_MOVED"):
    for _moved in filterwarnings, simplefilter, resetwarnings, showwarning, catch_warnings, WarningMessage:
        _moved.__module__ = "_py_warnings"
