"""From 3.7, `Generic`: an ordinary class whose children collect their type parameters."""

from _model import has, native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "typing"


def is_marker(cls: type) -> bool:
    return cls.__name__ in ("Generic", "Protocol", "_Protocol") and cls.__module__ == "typing"


def parameterize(cls: Any, item: Any) -> Any:
    from _typing_alias import subscripted
    from _typing_arguments import as_types, converted
    from _typing_parameters import declared_variables
    from _typing_parts import as_tuple, fill_parameters, kind_of

    values = as_tuple(item)
    if not values and (is_marker(cls) or not has("EMPTY_SUBSCRIPT_ALLOWED")):
        raise TypeError(f"Parameter list to {cls.__qualname__}[...] cannot be empty")
    values = tuple(map(converted, values)) if has("GENERIC_TAKES_ANY_VALUE") else as_types(values)
    if is_marker(cls):
        return subscripted(cls, declared_variables(cls, values))
    variables = cls.__parameters__
    if not variables:
        raise TypeError(f"{cls} is not a generic class")
    if [kind_of(variable) for variable in variables] != ["TypeVarTuple"]:
        values = fill_parameters(cls, variables, values)
    return subscripted(cls, values)


def remembered_alias(cls: Any, item: Any) -> Any:
    from _typing_arguments import remembered

    return remembered((cls, item), lambda: parameterize(cls, item))


subscript: Any = classmethod(remembered_alias)


class Generic(metaclass=native if has("NATIVE_TYPE_VARIABLES") else type):
    __slots__ = ()
    _is_protocol = False

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        if is_marker(cls):
            raise TypeError(f"Type {cls.__name__} cannot be instantiated; it can be used only as a base class")
        if super().__new__ is object.__new__ and cls.__init__ is not object.__init__:
            return super().__new__(cls)
        return super().__new__(cls, *args, **kwargs)

    __class_getitem__ = subscript

    @classmethod
    def __init_subclass__(cls: Any, *args: Any, **kwargs: Any) -> None:
        super().__init_subclass__(*args, **kwargs)
        written = cls.__dict__.get("__orig_bases__")
        exempt = is_marker(cls) or type(cls).__name__ == "_TypedDictMeta"
        if Generic in (written or (() if exempt else cls.__bases__)):
            raise TypeError("Cannot inherit from plain Generic")
        if written:
            from _typing_parameters import class_variables

            written = class_variables(written)
        cls.__parameters__ = written or ()
