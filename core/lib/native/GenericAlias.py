"""`list[int]`: an object that passes most attributes on to its class, but is not a class."""

from _model import allocate, has, native, step
from _typing_parts import as_tuple, compose, item_repr, substitute_builtin
from _typing_syntax import union

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OWN_NAMES = (
    "__origin__ __args__ __parameters__ __mro_entries__ __reduce__ __reduce_ex__ __copy__ __deepcopy__"
).split()
if has("ALIAS_OWNS_CLASS"):
    OWN_NAMES += "__class__", "__unpacked__", "__typing_unpacked_tuple_args__"
if has("ALIAS_HIDES_BASES"):
    OWN_NAMES.append("__bases__")


def reject(alias: object, check: str, subject: object) -> TypeError:
    step("not-checkable", subject, alias, "subscripted", False)
    return TypeError(f"{check}() argument 2 cannot be a parameterized generic")


class GenericAlias(metaclass=native, name="types.GenericAlias"):
    __starred = False

    def __new__(cls, origin: Any, args: Any, /) -> Any:
        self = allocate(cls)
        self.__origin = origin
        return compose(self, as_tuple(args), lambda parts: GenericAlias.__new__(cls, origin, parts))

    __origin__ = property(lambda self: self.__origin)
    __args__ = property(lambda self: self.__args)
    __parameters__ = property(lambda self: self.__free)
    __unpacked__ = property(lambda self: self.__starred)

    def __getattribute__(self, name: str) -> Any:
        if name in OWN_NAMES:
            return object.__getattribute__(self, name)
        return getattr(self.__origin, name)

    def __repr__(self) -> str:
        parts = ", ".join(map(item_repr, self.__args)) or "()"
        return f"{'*' * self.__starred}{item_repr(self.__origin)}[{parts}]"

    def __eq__(self, other: Any) -> Any:
        if not issubclass(type(other), GenericAlias):
            return NotImplemented
        mine = self.__starred, self.__origin, self.__args
        return mine == (other.__starred, other.__origin, other.__args)

    __ne__ = object.__ne__

    def __hash__(self) -> int:
        return hash(self.__origin) ^ hash(self.__args)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        made = self.__origin(*args, **kwargs)
        try:
            made.__orig_class__ = self
        except (AttributeError, TypeError):
            pass
        return made

    def __getitem__(self, item: Any) -> Any:
        return substitute_builtin(self, item)

    def __iter__(self) -> Any:
        starred = self.__rebuild(self.__args)
        starred.__starred = True
        return iter((starred,))

    def __or__(self, other: Any) -> Any:
        return union(self, other)

    def __ror__(self, other: Any) -> Any:
        return union(other, self)

    def __mro_entries__(self, bases: Any) -> Any:
        return (self.__origin,)

    def __reduce__(self) -> Any:
        return type(self), (self.__origin, self.__args)

    def __instancecheck__(self, instance: object) -> bool:
        raise reject(self, "isinstance", instance)

    def __subclasscheck__(self, cls: object) -> bool:
        raise reject(self, "issubclass", cls)
