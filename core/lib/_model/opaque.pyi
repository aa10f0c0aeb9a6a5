"""Opaque values, which stand for what a module that is not modelled holds; see object/opaque.h."""

from typing import Any, NoReturn


def is_opaque(value: object, /) -> bool:
    """Ask this first: any other question about an opaque value is refused, `is None` and `type()` included."""


def opaque_value(written: str, module: str, /) -> Any:
    """A new one, with its name in the program and the module that it comes from."""


def mark_standard(value: Any, module: str = ..., /) -> Any:
    """Says that an opaque value is one of a standard module's, or with a name, that it is that one. Gives it back."""


def origin_of(value: Any, /) -> tuple[Any, Any]:
    """The module that an opaque value comes from, and its own full name if it is a standard module, or else None."""


def hint_outline(hint: object, /) -> Any:
    """The hint itself, or for an opaque one a hint of the same outermost form. Refuses if that form is unknown."""


def note_import(module: Any, /) -> Any:
    """Adds an opaque module to the run's notes, and gives it back."""


def doubt_abc_caches() -> None:
    """From now on the "no" answers that ABCs have cached may or may not hold."""


def expects_import_error() -> bool:
    """Whether the program is under a handler that names ImportError or ModuleNotFoundError."""


def refuse_module(module: str, likely: str = ..., /) -> NoReturn:
    """Refuses the run for want of a module, and may name the one that was meant."""


def standard_traits(module: str, /) -> Any:
    """A dict whose keys say what importing it does in this version; None if no version has the module."""


def standard_names(module: str, /) -> Any:
    """A dict from each public name to whether `import *` takes it. Those of "*" are the top-level modules."""
