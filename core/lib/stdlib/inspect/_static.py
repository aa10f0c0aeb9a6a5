"""Reading an attribute without running the program's code, for `inspect.getattr_static` and protocols."""

from _model import has, is_placeholder, lookup, own_dict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def outranks_instance(kind: type) -> Any:
    writes = lookup(kind, "__set__") or (has("STATIC_LOOKUP_HEEDS_DELETE") and lookup(kind, "__delete__"))
    return writes and lookup(kind, "__get__")


def static_attribute(instance: Any, name: str, default: Any) -> Any:
    """What an attribute read would find, without running a getter or `__getattr__`."""
    cls = type(instance)
    inherited = lookup(cls, name, default)
    if issubclass(cls, type):
        return lookup(instance, name, inherited)
    holder = lookup(cls, "__dict__")
    has_own = is_placeholder(holder) or type(holder).__name__ in ("getset_descriptor", "member_descriptor")
    if has_own and (is_placeholder(inherited) or not outranks_instance(type(inherited))):
        return (own_dict(instance) or {}).get(name, inherited)
    return inherited
