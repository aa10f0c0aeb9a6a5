"""`Parameter` and `Signature`: descriptions of how something is called, which never change."""

from collections import OrderedDict
from enum import IntEnum

from _annotations import formatannotation
from _methods import MISSING, name_functions
from _model import has, native_type, refuse, unmodelled
from _names import KEYWORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "inspect"

DESCRIPTIONS = "positional-only", "positional or keyword", "variadic positional", "keyword-only", "variadic keyword"


class _empty: ...


class Kind(IntEnum):
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)
    if has("BIND_KNOWS_POSITIONAL_ONLY"):
        description = property(lambda self: DESCRIPTIONS[self])

    def __str__(self) -> str:
        return self.name


# Named only now, since the catalog would trim a class that enum is still filling in.
Kind.__name__ = Kind.__qualname__ = "_ParameterKind"
KINDS: Any = Kind
POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = KINDS
STARS = {VAR_POSITIONAL: "*", VAR_KEYWORD: "**"}


def check_name(name: Any, kind: Any) -> None:
    if name is _empty:
        raise ValueError("name is a required attribute for Parameter")
    if not isinstance(name, str):
        raise TypeError(f"name must be a str, not a {type(name).__name__}")
    if name[0] == ".":
        refuse("a parameter of a comprehension")
    is_keyword = has("PARAMETERS_ARE_NO_KEYWORDS") and name in KEYWORDS and kind is not POSITIONAL_ONLY
    if is_keyword or not name.isidentifier():
        raise ValueError(f"{name!r} is not a valid parameter name")


def traits_of(parameter: Any) -> tuple[Any, ...]:
    return parameter._name, parameter._kind, parameter._annotation, parameter._default


@name_functions
class Parameter:
    __slots__ = ("_name", "_kind", "_default", "_annotation")
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = KINDS

    name = property(lambda self: self._name)
    kind = property(lambda self: self._kind)
    default = property(lambda self: self._default)
    annotation = property(lambda self: self._annotation)

    def __init__(self, name: Any, kind: Any, *, default: Any = _empty, annotation: Any = _empty) -> None:
        if kind not in range(len(Kind)):
            raise ValueError(f"value {kind!r} is not a valid Parameter.kind")
        kind = Kind(kind)
        if default is not _empty and kind in STARS:
            raise ValueError(f"{DESCRIPTIONS[kind]} parameters cannot have default values")
        check_name(name, kind)
        self._name, self._kind, self._default, self._annotation = name, kind, default, annotation

    def replace(
        self, *, name: Any = MISSING, kind: Any = MISSING, annotation: Any = MISSING, default: Any = MISSING
    ) -> Any:
        changes = zip((name, kind, annotation, default), traits_of(self))
        name, kind, annotation, default = [old if new is MISSING else new for new, old in changes]
        return type(self)(name, kind, default=default, annotation=annotation)

    __replace__ = replace

    def __eq__(self, other: Any) -> Any:
        return traits_of(self) == traits_of(other) if isinstance(other, Parameter) else NotImplemented

    def __hash__(self) -> int:
        return hash(traits_of(self))

    def __str__(self) -> str:
        text, gap = STARS.get(self._kind, "") + self._name, ""
        if self._annotation is not _empty:
            gap = " " if has("SIGNATURES_ARE_SPACED") else ""
            text += f":{gap}{formatannotation(self._annotation)}"
        return text if self._default is _empty else f"{text}{gap}={gap}{self._default!r}"

    def __repr__(self) -> str:
        return f'<{self.__class__.__name__} "{self}">'


def check_neighbours(earlier: Any, later: Any) -> None:
    kind = later.kind
    if kind == earlier.kind and kind in STARS and has("SIGNATURES_HAVE_ONE_STAR"):
        raise ValueError(f"more than one {DESCRIPTIONS[kind]} parameter")
    if kind < earlier.kind:
        order = f"{DESCRIPTIONS[earlier.kind]} parameter before {DESCRIPTIONS[kind]} parameter"
        raise ValueError(f"wrong parameter order: {order}")
    shares_defaults = kind < VAR_POSITIONAL and (kind == earlier.kind or has("DEFAULTS_SPAN_THE_SLASH"))
    if shares_defaults and later.default is _empty and earlier.default is not _empty:
        raise ValueError("non-default argument follows default argument")


def by_name(parameters: Any, must_check: bool) -> Any:
    table = OrderedDict()
    previous = None
    for each in parameters:
        _, name = each.kind, each.name  # Anything but a Parameter fails on the first.
        if must_check and previous is not None:
            check_neighbours(previous, each)
            if name in table:
                raise ValueError(f"duplicate parameter name: {name!r}")
        table[name] = previous = each
    return table


def compared_parts(signature: Any) -> Any:
    """The order of keyword-only parameters does not matter."""
    parameters = signature.parameters.values()
    ordered = tuple([each for each in parameters if each.kind != KEYWORD_ONLY])
    named = sorted([each for each in parameters if each.kind == KEYWORD_ONLY], key=lambda each: each.name)
    return ordered, tuple(named), signature.return_annotation


@name_functions
class Signature:
    __slots__ = ("_return_annotation", "_parameters")
    empty = _empty
    _parameter_cls = Parameter

    parameters = property(lambda self: self._parameters)
    return_annotation = property(lambda self: self._return_annotation)

    def __init__(
        self, parameters: Any = None, *, return_annotation: Any = _empty, __validate_parameters__: bool = True
    ) -> None:
        table = by_name(() if parameters is None else parameters, __validate_parameters__)
        self._parameters, self._return_annotation = native_type("mappingproxy")(table), return_annotation

    @classmethod
    def from_callable(cls, obj: Any, **options: Any) -> Any:
        from _signature_reading import signature

        return signature(obj, **options) if cls is Signature else refuse("from_callable() of a child of Signature")

    def replace(self, *, parameters: Any = MISSING, return_annotation: Any = MISSING) -> Any:
        if parameters is MISSING:
            parameters = self.parameters.values()
        if return_annotation is MISSING:
            return_annotation = self._return_annotation
        return type(self)(parameters, return_annotation=return_annotation)

    __replace__ = replace

    def bind(self, /, *args: Any, **kwargs: Any) -> Any:
        from _signature_binding import bind

        return bind(self, args, kwargs, must_be_whole=True)

    def bind_partial(self, /, *args: Any, **kwargs: Any) -> Any:
        from _signature_binding import bind

        return bind(self, args, kwargs, must_be_whole=False)

    def __eq__(self, other: Any) -> Any:
        return compared_parts(self) == compared_parts(other) if isinstance(other, Signature) else NotImplemented

    def __hash__(self) -> int:
        return hash(compared_parts(self))

    def __str__(self) -> str:
        parameters = list(self.parameters.values())
        kinds = [each.kind for each in parameters]
        parts = [str(each) for each in parameters]
        if KEYWORD_ONLY in kinds and VAR_POSITIONAL not in kinds:
            parts.insert(kinds.index(KEYWORD_ONLY), "*")
        if POSITIONAL_ONLY in kinds:
            parts.insert(kinds.count(POSITIONAL_ONLY), "/")
        text = f"({', '.join(parts)})"
        return text if self.return_annotation is _empty else f"{text} -> {formatannotation(self.return_annotation)}"

    def __repr__(self) -> str:
        return f"<{self.__class__.__name__} {self}>"
