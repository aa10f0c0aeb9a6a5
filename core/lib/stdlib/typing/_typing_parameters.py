"""The type parameters of a generic class: those it is declared with, and those it is given."""

from _model import has, message
from _typing_arguments import as_values
from _typing_parts import fill_parameters, generic_only, hint_repr, kind_of, variables_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def checked_parameters(cls: Any, item: Any, is_marker: bool) -> tuple[Any, ...]:
    """The subscript of a generic class, or of a marker: `Generic` or `Protocol`, which declare variables."""
    if item == () and (is_marker or not has("EMPTY_SUBSCRIPT_ALLOWED")):
        raise TypeError(f"Parameter list to {cls.__qualname__}[...] cannot be empty")
    values = as_values(item)
    if not is_marker:
        variables = cls.__parameters__
        generic_only(cls, variables)
        return values if [*map(kind_of, variables)] == ["TypeVarTuple"] else fill_parameters(cls, variables, values)
    if not all(kind_of(each) in ("TypeVar", "ParamSpec", "_UnpackGenericAlias") for each in values):
        raise TypeError(message("ONLY_TYPE_VARIABLES", cls.__name__))
    if len(set(values)) != len(values):
        raise TypeError(f"Parameters to {cls.__name__}[...] must all be unique")
    return values


def class_variables(written_bases: Any) -> tuple[Any, ...]:
    """The variables of the bases, in the order that `Generic[...]` gives them, if it is one."""
    markers = ["typing.Generic", "typing.Protocol"] if has("PROTOCOL_ORDERS_PARAMETERS") else ["typing.Generic"]
    used = variables_in(written_bases)
    listings = [base for base in written_bases if base.__args and hint_repr(base.__origin__) in markers]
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
