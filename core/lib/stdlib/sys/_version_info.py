"""The type of sys.version_info."""

from __future__ import annotations

from _model import message, native, record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class version_info(metaclass=native, name="sys.version_info"):
    major, minor, micro, releaselevel, serial = [property(lambda self, at=at: self[at]) for at in range(5)]

    def __repr__(self: Any) -> str:
        return "sys.version_info(major={}, minor={}, micro={}, releaselevel={!r}, serial={})".format(*self)


current = record_of(version_info, (*map(int, message("PYTHON_RELEASE").split(".")), "final", 0))
