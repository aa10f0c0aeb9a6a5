"""The type parameters of a generic class: those it is declared with, and those it is given."""

from _model import has, message
from _typing_parts import hint_repr, kind_of, parts_of, variables_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def declared_variables(marker: Any, item: tuple[Any, ...]) -> tuple[Any, ...]:
    """Checks the subscript of `Generic[...]` or `Protocol[...]`."""
    name = marker.__name__
    if not all(kind_of(each) in ("TypeVar", "ParamSpec", "_UnpackGenericAlias") for each in item):
        raise TypeError(message("ONLY_TYPE_VARIABLES", name))
    if len(set(item)) != len(item):
        raise TypeError(f"Parameters to {name}[...] must all be unique")
    return item


def class_variables(written_bases: Any) -> tuple[Any, ...]:
    """The variables of the bases, in the order that `Generic[...]` gives them, if it is one."""
    markers = ["typing.Generic"] + ["typing.Protocol"] * has("PROTOCOL_ORDERS_PARAMETERS")
    used = variables_in(written_bases)
    listings = [base for base in written_bases if parts_of(base) and hint_repr(base.__origin__) in markers]
    if not listings:
        return used
    if len(listings) > 1:
        raise TypeError(message("GENERIC_TWICE"))
    listed = listings[0].__free
    missing = ", ".join(str(variable) for variable in used if variable not in listed)
    if missing:
        where = f"{listings[0].__origin__.__name__}[{', '.join(map(str, listed))}]"
        raise TypeError(f"Some type variables ({missing}) are not listed in {where}")
    return listed
