"""The steps of making an enumeration's class. `create` makes the bare class from a namespace."""

from _enum_body import as_names
from _enum_members import PendingMember, add_member
from _enum_mixins import can_pickle, data_type, forbid_pickling, is_enum, value_printer
from _model import globals_of, has, has_type, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FLAG_OPERATORS = "__or__ __and__ __xor__ __ror__ __rand__ __rxor__ __invert__".split()


def member_tables(bases: Any, new: Any) -> dict[str, Any]:
    """Where a class keeps its members. The order is CPython's, which `vars` shows."""
    member_type = data_type(bases)
    members: Any = {}
    if has("ENUM_MEMBERS_ORDERED_DICT"):
        from collections import OrderedDict

        members = OrderedDict()
    names = {"_member_names_": [], "_member_map_": members}
    if not has("ENUM_MEMBERS_COME_FIRST"):
        return {**names, "_member_type_": member_type, "_value2member_map_": {}}
    entries = {"_new_member_": new, "_use_args_": new is not object.__new__, **names, "_value2member_map_": {}}
    if has("ENUM_SORTS_VALUES"):
        entries.update(_hashable_values_=[], _unhashable_values_=[], _unhashable_values_map_={})
    return {**entries, "_unhashable_values_": [], "_member_type_": member_type, "_value_repr_": value_printer(bases)}


def without_negatives(values: dict[str, Any]) -> dict[str, Any]:
    """From 3.15 a negative flag, such as `ALL = -1`, keeps only the bits that the others have."""
    known = 0
    for value in values.values():
        if has_type(value, tuple):
            refuse("a flag whose value is no int")
        if has_type(value, int) and value > 0:
            known |= value
    return {name: value & known if has_type(value, int) and value < 0 else value for name, value in values.items()}


def make_with_members(create: Any, bases: Any, namespace: Any, values: Any, new: Any, keywords: Any) -> Any:
    """From 3.11, the members are made while the class is."""
    boundary = keywords.pop("boundary", None)
    namespace.update(member_tables(bases, new))
    if any(base.__is_flag for base in bases if is_enum(base)):
        namespace.update(globals_of("_enum_bits")["empty_masks"](boundary or getattr(bases[-1], "_boundary_", None)))
        if has("NEGATIVE_FLAGS_ARE_MASKED"):
            values = without_negatives(values)
    errors: list[Exception] = []
    namespace.update({key: PendingMember(value, (new,), errors) for key, value in values.items()})
    made = create(namespace, **keywords)
    if errors:
        raise errors[0]
    return made


def make_then_add_members(create: Any, bases: Any, namespace: Any, values: Any, new: Any, keywords: Any) -> Any:
    namespace.setdefault("__doc__", "An enumeration.")
    made = create(namespace, **keywords)
    made.__maker = (new,)
    for key, table in member_tables(bases, new).items():
        type.__setattr__(made, key, table)
    if not can_pickle(made, namespace):
        forbid_pickling(made)
    for key, value in values.items():
        add_member(made, key, value)
    return made


def finish_flag(cls: Any, namespace: Any) -> None:
    """From 3.11 a flag's operators win over those of its data type."""
    for name in FLAG_OPERATORS:
        if name not in namespace:
            setattr(cls, name, getattr(globals_of("_enum_flags")["Flag"], name))


def check_order(cls: Any, order: Any) -> None:
    names = as_names(order)
    if not has("ENUM_MEMBERS_COME_FIRST"):
        if names != cls._member_names_:
            raise TypeError("member order does not match _order_")
        return
    names = [name for name in names if name in cls._member_names_ or name not in cls._member_map_]
    if names and names != cls._member_names_:
        raise TypeError(f"member order does not match _order_:\n  {cls._member_names_!r}\n  {names!r}")
