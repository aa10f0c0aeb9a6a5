"""`inspect.signature`, for callables that the program defines."""

from collections import OrderedDict
from enum import IntEnum
from inspect import is_a, unwrap

from _annotations import defaults_by_name, formatannotation
from _methods import arguments_text, item_field
from _model import allocate, has, lookup, native_type, own_dict, refuse, unmodelled, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "inspect"


class _empty: ...


class Kind(IntEnum):
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)

    description = property(lambda self: refuse("the description of a kind of parameter"))

    def __str__(self) -> str:
        return self.name


# Named only now, since the catalog would trim a class that enum is still filling in.
Kind.__name__ = Kind.__qualname__ = "_ParameterKind"
KINDS: Any = Kind
POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = KINDS


class Parameter:
    __hash__ = unmodelled("the hash of a Parameter")
    __slots__ = ()
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = KINDS
    name, kind, default, annotation = map(item_field, range(4))

    def __eq__(self, other: Any) -> Any:
        return self.__fields == other.__fields if isinstance(other, Parameter) else NotImplemented

    def __str__(self) -> str:
        name, kind, default, annotation = self.__fields
        gap = " " * (annotation is not _empty and has("SIGNATURES_ARE_SPACED"))
        text = "*" * (kind == VAR_POSITIONAL) + "**" * (kind == VAR_KEYWORD) + name
        if annotation is not _empty:
            text += f":{gap}{formatannotation(annotation)}"
        return text if default is _empty else f"{text}{gap}={gap}{default!r}"

    def __repr__(self) -> str:
        return f'<Parameter "{self}">'


class Signature:
    __slots__ = ()
    empty = _empty
    parameters, return_annotation = map(item_field, range(2))

    def bind(self, /, *args: Any, **kwargs: Any) -> Any:
        return bind(self, args, kwargs, True)

    def bind_partial(self, /, *args: Any, **kwargs: Any) -> Any:
        return bind(self, args, kwargs, False)

    def __str__(self) -> str:
        parts: list[str] = []
        previous = POSITIONAL_OR_KEYWORD
        for each in self.parameters.values():
            if each.kind == POSITIONAL_ONLY:
                parts[-1:] = [str(each), "/"]
                continue
            parts += ["*"] * (each.kind == KEYWORD_ONLY and previous < VAR_POSITIONAL) + [str(each)]
            previous = each.kind
        text = f"({', '.join(parts)})"
        return text if self.return_annotation is _empty else f"{text} -> {formatannotation(self.return_annotation)}"

    def __repr__(self) -> str:
        return f"<Signature {self}>"


def parameter_map(entries: Any) -> Any:
    return dict(entries) if has("BOUND_ARGUMENTS_IN_DICT") else OrderedDict(entries)


class BoundArguments:
    __slots__ = ()
    signature, arguments = map(item_field, range(2))
    args: Any = property(lambda self: self.__split()[0])
    kwargs: Any = property(lambda self: self.__split()[1])

    def __split(self) -> Any:
        """Arguments go by position until one is missing or must be named."""
        args: list[Any] = []
        kwargs = {}
        has_gap = False
        for name, each in self.signature.parameters.items():
            value = self.arguments.get(name)
            if name not in self.arguments:
                has_gap = True
            elif has_gap or each.kind > VAR_POSITIONAL:
                kwargs.update(value if each.kind == VAR_KEYWORD else {name: value})
            else:
                args += value if each.kind == VAR_POSITIONAL else [value]
        return tuple(args), kwargs

    def apply_defaults(self) -> None:
        entries = []
        for name, each in self.signature.parameters.items():
            default: Any = {VAR_POSITIONAL: (), VAR_KEYWORD: {}}.get(each.kind, each.default)
            if name in self.arguments or default is not _empty:
                entries.append((name, self.arguments.get(name, default)))
        self.__fields = self.signature, parameter_map(entries)

    def __repr__(self) -> str:
        return f"<BoundArguments ({arguments_text((), self.arguments)})>"


def bind(signature: Any, args: Any, kwargs: Any, is_whole: bool) -> Any:
    arguments = parameter_map(())
    for name, each in signature.parameters.items():
        kind = each.kind
        if name in kwargs and kind == POSITIONAL_ONLY:
            refuse("binding a positional-only parameter by name")
        if kind == VAR_POSITIONAL:
            if args:
                arguments[name], args = args, ()
        elif args:
            if kind > VAR_POSITIONAL:
                break
            if name in kwargs:
                raise TypeError(f"multiple values for argument {name!r}")
            arguments[name], args = args[0], args[1:]
        elif kind == VAR_KEYWORD:
            if kwargs:
                arguments[name], kwargs = kwargs, {}
        elif name in kwargs:
            arguments[name] = kwargs.pop(name)
        elif is_whole and each.default is _empty:
            raise unworded(TypeError) if kind == KEYWORD_ONLY else TypeError(f"missing a required argument: {name!r}")
    if args:
        raise TypeError("too many positional arguments")
    if kwargs:
        raise TypeError(f"got an unexpected keyword argument {next(iter(kwargs))!r}")
    bound = allocate(BoundArguments)
    bound.__fields = signature, arguments
    return bound


def get_annotations(obj: Any, *, globals: Any = None, locals: Any = None, eval_str: bool = False) -> Any:
    from _typing_hints import evaluated

    if not callable(obj) and not is_a(obj, "module"):
        raise TypeError(f"{obj!r} is not a module, class, or callable.")
    found = vars(obj).get("__annotations__") if isinstance(obj, type) else getattr(obj, "__annotations__", None)
    found = dict(found if isinstance(found, dict) else ())
    return evaluated(obj, found, globals, locals) if eval_str else found


def function_signature(function: Any, bound_count: int) -> Any:
    """The first parameters, as many as `bound_count`, have been supplied by binding."""
    code = function.__code__
    if function is not takes_nothing:
        code.co_filename  # noqa: B018 (refuses a function of the models, which have lost their annotations)
    count, names = code.co_argcount, code.co_varnames
    last = count + code.co_kwonlyargcount
    unnamed = getattr(code, "co_posonlyargcount", 0)
    listed = [(names[at], POSITIONAL_OR_KEYWORD if at >= unnamed else POSITIONAL_ONLY) for at in range(count)]
    extras = iter(names[last:])
    listed += [(next(extras), VAR_POSITIONAL)] if code.co_flags & 4 else []
    if bound_count and not listed:
        raise unworded(ValueError)
    listed += [(name, KEYWORD_ONLY) for name in names[count:last]]
    listed += [(next(extras), VAR_KEYWORD)] if code.co_flags & 8 else []
    defaults = defaults_by_name(function)
    hints = function.__annotations__
    parameters = OrderedDict()
    for name, kind in listed[min(bound_count, count) :]:
        each = parameters[name] = allocate(Parameter)
        each.__fields = name, kind, defaults.get(name, _empty), hints.get(name, _empty)
    made = allocate(Signature)
    made.__fields = native_type("mappingproxy")(parameters), hints.get("return", _empty)
    return made


def takes_nothing(self: Any) -> None:
    """Stands for the constructor of `object`."""


def constructor(cls: Any) -> Any:
    """The function that says how a class is called."""
    candidates = [lookup(type(cls), "__call__")]
    for base in cls.__mro__ if has("NEAREST_CONSTRUCTOR_SIGNS") else ():
        candidates += [getattr(cls, name) for name in ("__new__", "__init__") if name in own_dict(base)]
    for found in [*candidates, cls.__new__, cls.__init__]:
        if is_a(found, "function"):
            return found
    if cls.__init__ is object.__init__ and cls.__new__ is object.__new__:
        return takes_nothing
    return refuse("the signature of a builtin")


def signature(obj: Any, *, follow_wrapped: bool = True, **options: Any) -> Any:
    if not callable(obj):
        raise TypeError(f"{obj!r} is not a callable object")
    bound_count = 0
    while True:
        if follow_wrapped:
            obj = unwrap(obj, stop=lambda each: is_a(each, "method") or hasattr(each, "__signature__"))
        if options or hasattr(obj, "__signature__") or hasattr(obj, "__members__"):
            refuse("this use of inspect.signature")
        if is_a(obj, "function"):
            return function_signature(obj, bound_count)
        bound_count += 1
        if is_a(obj, "method"):
            obj = obj.__func__
        else:
            obj = constructor(obj) if isinstance(obj, type) else lookup(type(obj), "__call__")
            if not is_a(obj, "function"):
                refuse("the signature of a builtin")


Parameter.__slots__ = Signature.__slots__ = BoundArguments.__slots__ = unmodelled("the __slots__ of this class")
