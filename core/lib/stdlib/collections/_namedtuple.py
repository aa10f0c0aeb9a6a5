"""collections.namedtuple."""

from __future__ import annotations

from _methods import MISSING, named
from _model import allocate, calling_module, has, has_type, native, refuse, type_name, unmodelled
from _names import KEYWORDS, unexpected_keyword

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__name__ = "collections"

GETTER_MODULE = "collections" if has("COLLECTIONS_OWNS_HELPERS") else "_collections"


def field_getter(index: int, doc: str) -> Any:
    if not has("NAMEDTUPLE_GETTERS"):
        from operator import itemgetter

        return property(itemgetter(index), doc=doc)
    getter = allocate(_tuplegetter)
    getter.__index, getter.__doc = index, doc
    return getter


if has("NAMEDTUPLE_GETTERS"):

    class _tuplegetter(metaclass=native, name=GETTER_MODULE + "._tuplegetter"):
        __index: int
        __doc: str

        def __get__(self, instance: Any, owner: Any = None) -> Any:
            if instance is None:
                return self
            if not has_type(instance, tuple):
                raise TypeError(
                    f"descriptor for index '{self.__index}' for tuple subclasses "
                    f"doesn't apply to '{type_name(type(instance))}' object"
                )
            return tuple.__getitem__(instance, self.__index)

        def __set__(self, instance: Any, value: Any) -> None:
            raise AttributeError("can't set attribute")

        def __delete__(self, instance: Any) -> None:
            raise AttributeError("can't delete attribute")

        def __repr__(self) -> str:
            return f"_tuplegetter({self.__index}, {self.__doc!r})"

        @property
        def __doc__(self) -> str:
            return self.__doc

        @__doc__.setter
        def __doc__(self, doc: str) -> None:
            self.__doc = doc


def check_names(typename: str, fields: list[str], rename: bool) -> None:
    for name in [typename, *fields]:
        if not name.isidentifier():
            raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
        if name in KEYWORDS:
            raise ValueError(f"Type names and field names cannot be a keyword: {name!r}")
    seen = set()
    for name in fields:
        if name[0] == "_" and not rename:
            raise ValueError(f"Field names cannot start with an underscore: {name!r}")
        if name in seen:
            raise ValueError(f"Encountered duplicate field name: {name!r}")
        seen.add(name)


def renamed(fields: list[str]) -> Iterator[str]:
    seen = set()
    for index, name in enumerate(fields):
        usable = name.isidentifier() and name[0] != "_" and name not in KEYWORDS and name not in seen
        yield name if usable else f"_{index}"
        seen.add(name)


def constructor(typename: str, fields: tuple[str, ...]) -> Any:
    """Compiled from text, so that a wrong call is reported with the names of the fields."""
    names = "".join(name + "," for name in fields)
    head = f"__new__ = lambda _cls,{names}:" if has("NAMEDTUPLE_LAMBDA") else f"def __new__(_cls,{names}): return"
    scope: dict[str, Any] = {"_tuple_new": tuple.__new__, "__name__": "namedtuple_" + typename}
    exec(f"{head} _tuple_new(_cls, ({names}))", scope)
    return scope["__new__"]


def methods(fields: tuple[str, ...]) -> dict[str, Any]:
    def _make(cls: Any, iterable: Iterable[Any]) -> Any:
        made = tuple.__new__(cls, iterable)
        if len(made) != len(fields):
            raise TypeError(f"Expected {len(fields)} arguments, got {len(made)}")
        return made

    def _replace(self: Any, /, **changes: Any) -> Any:
        made = self._make(map(changes.pop, fields, self))
        if changes:
            error = TypeError if has("COPY_REPLACE") else ValueError
            raise error(f"Got unexpected field names: {list(changes)}")
        return made

    def __repr__(self: Any) -> str:
        return self.__class__.__name__ + ("(" + ", ".join(name + "=%r" for name in fields) + ")") % self

    def _asdict(self: Any) -> Any:
        pairs = zip(self._fields, self)
        if has("NAMEDTUPLE_GETTERS"):
            return dict(pairs)
        from _dict_subclasses import OrderedDict

        return OrderedDict(pairs)

    def __getnewargs__(self: Any) -> Any:
        return tuple(self)

    return {method.__name__: method for method in (_make, _replace, __repr__, _asdict, __getnewargs__)}


def namedtuple(
    typename: Any, field_names: Any, *, rename: bool = False, defaults: Any = MISSING, module: Any = None, **others: Any
) -> type:
    if not has("NAMEDTUPLE_DEFAULTS") and "verbose" in others:
        refuse("namedtuple(verbose=...)")
    if others:
        raise unexpected_keyword("namedtuple", next(iter(others)))
    if defaults is MISSING:
        defaults = None
    elif not has("NAMEDTUPLE_DEFAULTS"):
        raise unexpected_keyword("namedtuple", "defaults")
    if isinstance(field_names, str):
        field_names = field_names.replace(",", " ").split()
    names = [str(name) for name in field_names]
    typename = str(typename)
    if rename:
        names = list(renamed(names))
    check_names(typename, names, rename)
    fields = tuple(names)
    functions = {"__new__": constructor(typename, fields), **methods(fields)}
    for name, function in functions.items():
        named(function, f"{typename}.{name}")
        if not has("NAMEDTUPLE_DEFAULTS"):
            function.__module__ = "namedtuple_" + typename
    signature = typename + repr(fields).replace("'", "")
    functions["__new__"].__doc__ = "Create new instance of " + signature
    if defaults is not None:
        functions["__new__"].__defaults__ = defaults = tuple(defaults)
        if len(defaults) > len(fields):
            raise TypeError("Got more default values than field names")
    cls = type(typename, (tuple,), class_body(signature, fields, defaults or (), functions))
    if module is None:
        module = calling_module() or "__main__"
    cls.__module__ = module
    return cls


def class_body(doc: str, fields: tuple[str, ...], defaults: Any, functions: dict[str, Any]) -> dict[str, Any]:
    body: dict[str, Any] = {} if has("NAMEDTUPLE_DEFAULTS") else {"__module__": None}
    body.update(__doc__=doc, __slots__=(), _fields=fields)
    if has("NAMEDTUPLE_DEFAULTS"):
        body["_field_defaults"] = dict(zip(fields[len(fields) - len(defaults) :], defaults))
    if has("NAMEDTUPLE_MISSPELT_DEFAULTS"):
        body["_fields_defaults"] = body["_field_defaults"]
    for name, function in functions.items():
        if name == "_replace" and has("COPY_REPLACE"):
            body["__replace__"] = function
        body[name] = classmethod(function) if name == "_make" else function
    if has("NAMEDTUPLE_MATCH_ARGS"):
        body["__match_args__"] = fields
    for index, name in enumerate(fields):
        body[name] = field_getter(index, f"Alias for field number {index}")
    if not has("NAMEDTUPLE_DEFAULTS"):
        body["_source"] = unmodelled("namedtuple's _source")
    return body
