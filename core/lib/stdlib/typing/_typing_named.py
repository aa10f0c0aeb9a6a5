"""New names for old types: `NewType`, and what a `type` statement makes. Neither is a class."""

from _methods import anonymous, both_ways, named
from _model import allocate, calling_module, has, native
from _typing_parts import UNION_OPERATORS, unpacked
from _typing_syntax import generic_alias, union

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"

if has("NEW_TYPE_IS_A_CLASS"):

    class NewType:
        def __init__(self: Any, name: str, tp: Any) -> None:
            named(self, name)

            self.__supertype__ = tp
            self.__module__ = calling_module()

        def __repr__(self) -> str:
            return f"{self.__module__}.{self.__qualname__}"

        @anonymous
        def __call__(self, x: Any, /) -> Any:
            return x

        def __mro_entries__(self, bases: Any) -> Any:
            def __init_subclass__(cls: type) -> None:
                raise TypeError(
                    "Cannot subclass an instance of NewType. Perhaps you were looking for: "
                    f"`{cls.__name__} = NewType({cls.__name__!r}, {self.__name__})`"
                )

            # The message names the new class, which only a base can learn.
            return (type("Dummy", (), {"__init_subclass__": __init_subclass__}),)

        __or__, __ror__ = UNION_OPERATORS

else:

    def NewType(name: str, tp: Any) -> Any:  # type: ignore[no-redef]
        def new_type(x: Any) -> Any:
            return x

        made: Any = new_type
        made.__name__, made.__supertype__ = name, tp
        made.__qualname__ = f"{NewType.__name__}.<locals>.new_type"
        return made


def new_type_alias(name: str, parameters: Any, evaluate: Any) -> Any:
    alias = allocate(TypeAliasType)
    alias.__name, alias.__parameters, alias.__evaluate = name, parameters or (), evaluate
    alias.__module = calling_module()
    return alias


if has("NATIVE_TYPE_VARIABLES"):

    class TypeAliasType(metaclass=native):
        def __new__(cls, name: str, value: Any, *, type_params: Any = ()) -> Any:
            return new_type_alias(name, type_params, lambda: value)

        __name__ = property(lambda self: self.__name)
        __module__: Any = property(lambda self: self.__module)
        __type_params__ = property(lambda self: self.__parameters)
        __parameters__ = property(lambda self: unpacked(self.__parameters))

        @property
        def __value__(self: Any) -> Any:
            value = self.__evaluate()
            self.__evaluate = lambda: value
            return value

        def __repr__(self: Any) -> str:
            return self.__name

        def __getitem__(self: Any, item: Any) -> Any:
            if not self.__parameters:
                raise TypeError("Only generic type aliases are subscriptable")
            return generic_alias(self, item)

        __or__, __ror__ = both_ways(union)
