"""A module's annotations."""

from _annotated import check_annotate, read
from _model import native, own_dict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class module(metaclass=native):
    @property
    def __annotations__(self) -> Any:
        return read(self, "__annotations__")

    @__annotations__.setter
    def __annotations__(self, value: Any) -> None:
        own_dict(self)["__annotations__"] = value
        own_dict(self).pop("__annotate__", None)

    @property
    def __annotate__(self) -> Any:
        return own_dict(self).setdefault("__annotate__", None)

    @__annotate__.setter
    def __annotate__(self, value: Any) -> None:
        check_annotate(value)
        own_dict(self)["__annotate__"] = value
        if value is not None:
            own_dict(self).pop("__annotations__", None)
