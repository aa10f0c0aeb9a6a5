"""`SupportsInt` and its kin: protocols of one method, which predate `Protocol` itself."""

from types import new_class
from typing import Generic

from _model import ask_subclass, has, refuse, step
from _structural import first_owner, stubs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"

if has("PUBLIC_PROTOCOLS"):
    from _typing_protocol import Protocol, runtime_checkable
else:

    class _ProtocolMeta(type(Generic)):
        def __instancecheck__(cls, instance: Any) -> bool:
            if Protocol not in cls.__bases__:
                old = has("GENERIC_META")
                return ask_subclass(instance.__class__, cls) if old else super().__instancecheck__(instance)
            step("protocol-rule", instance, cls, "not-runtime", False)
            raise TypeError("Protocols cannot be used with isinstance().")

        def __subclasscheck__(cls, candidate: Any) -> bool:
            if Protocol not in cls.__bases__:
                refuse("a check against a child of a Supports class before 3.8")
            name = method_of(cls.__name__)
            owner = first_owner(candidate.__mro__, name)
            step("method-needed", candidate, cls, (name, owner), owner is not None)
            return owner is not None

    namespace: Any = {"__module__": "typing", "__slots__": (), "_is_protocol": True}
    namespace["__class_getitem__"] = vars(Generic).get("__class_getitem__")
    _bases = () if has("GENERIC_META") else (Generic,)
    Protocol = _ProtocolMeta("_Protocol", _bases, namespace)


class Undocumented:
    def __get__(self, instance: object, owner: type) -> None:
        refuse(f"{owner.__name__}.__doc__")


def method_of(name: str) -> str:
    return f"__{name[len('Supports') :].lower()}__"


def make(name: str) -> Any:
    def fill(namespace: dict[str, Any]) -> None:
        namespace.update(stubs(name, method_of(name)), __module__="typing", __slots__=())
        namespace["__doc__"] = Undocumented()

    made: Any = new_class(name, (Protocol,), None, fill)
    if name.endswith(("Abs", "Round")):
        from _typing_arguments import stock_variable

        made.__parameters__ = (stock_variable("T_co"),)
    return runtime_checkable(made) if has("PUBLIC_PROTOCOLS") else made
