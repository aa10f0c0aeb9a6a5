"""The classes that the engine models, which a program uses as themselves. A test tries each in the engine."""

from __future__ import annotations

import collections
import re
import types
from typing import Any, Iterator

from ._static import among, globals_of, inherits, is_class, module_of, mro, name_of

EVERY_CLASS = "*"
MODELLED = {
    "builtins": EVERY_CLASS,
    "abc": "ABC ABCMeta",
    "array": "array",
    "collections": "ChainMap Counter OrderedDict UserDict UserList UserString defaultdict deque",
    "collections.abc": EVERY_CLASS,
    "contextlib": "AbstractAsyncContextManager AbstractContextManager",
    "datetime": "date datetime time timedelta timezone tzinfo",
    "decimal": "Decimal",
    "enum": "Enum EnumMeta Flag IntEnum IntFlag ReprEnum StrEnum",
    "fractions": "Fraction",
    "functools": "partial",
    "io": "BufferedIOBase BufferedRandom BufferedReader BufferedWriter BytesIO FileIO IOBase RawIOBase Reader "
    "StringIO TextIOBase TextIOWrapper Writer",
    "numbers": EVERY_CLASS,
    "os": "PathLike",
    "pathlib": "Path PosixPath PurePath PurePosixPath PureWindowsPath WindowsPath",
    "types": "AsyncGeneratorType BuiltinFunctionType CoroutineType FunctionType GeneratorType GenericAlias "
    "MappingProxyType MethodDescriptorType MethodType MethodWrapperType ModuleType SimpleNamespace UnionType "
    "WrapperDescriptorType",
    "typing": "Any BinaryIO Generic IO Protocol SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex "
    "SupportsInt SupportsRound TextIO",
    "unittest.mock": "MagicMock Mock NonCallableMagicMock NonCallableMock",
    "weakref": "CallableProxyType ProxyType ReferenceType",
}

# The source of an instance, for the types that have a literal or no name.
SOURCES = """
    None; ...; NotImplemented; object(); False; 0; 0.0; 0j; ""; b""; (); []; {}; set(); frozenset(); bytearray()
    range(0); slice(0); memoryview(b""); (lambda: None); len; str.join; object.__init__; object().__str__
    (item for item in ()); (lambda: None).__get__(0); vars(object); property(); classmethod(len); staticmethod(len)
    {}.keys(); {}.values(); {}.items(); iter([]); iter(()); iter(""); iter(b""); iter(set()); iter(range(0)); iter({})
    iter({}.values()); iter({}.items()); reversed([]); reversed(()); enumerate(()); zip(); map(len, ()); filter(len, ())
    collections.OrderedDict().keys(); collections.OrderedDict().values(); collections.OrderedDict().items()
"""
SAMPLES = {
    id(type(eval(source, {"collections": collections}))): source for source in re.split(r"; |\n +", SOURCES.strip())
}

# What a constructor needs, by the name of its class.
ARGUMENTS = {
    "array": '"b"',
    "date": "2000, 1, 1",
    "datetime": "2000, 1, 1",
    "timezone": "datetime.timedelta()",
    "partial": "len",
    "enumerate": "()",
    "reversed": "()",
    "filter": "len, ()",
    "map": "len, ()",
    "GenericAlias": "list, int",
    "ReferenceType": "object",
    "weakref": "object",
    "BaseExceptionGroup": '"", [Exception()]',
}

# Registrations that the standard library makes by itself, as does the engine.
STOCK_REGISTRATIONS = {
    "ByteString": "bytes bytearray",
    "Sequence": "tuple str bytes range memoryview",
    "MutableSequence": "list bytearray deque",
    "Set": "frozenset",
    "MutableSet": "set",
    "Mapping": "mappingproxy",
    "MutableMapping": "dict",
    "KeysView": "dict_keys",
    "ValuesView": "dict_values",
    "ItemsView": "dict_items",
    "Integral": "int",
    "Real": "float",
    "Complex": "complex",
    "Number": "Decimal",
    "RawIOBase": "FileIO",
    "BufferedIOBase": "BytesIO BufferedReader BufferedWriter BufferedRandom",
    "TextIOBase": "StringIO TextIOWrapper",
}

HOMES = {module.split(".")[0] for module in MODELLED}


def is_typings(cls: type, name: str) -> bool:
    """Whether this is typing's class of that name, or its backport in some copy of typing_extensions."""
    return name_of(cls) == name and module_of(cls).rpartition(".")[2] in ("typing", "typing_extensions")


def is_typed_dict(cls: type) -> bool:
    return is_typings(type(cls), "_TypedDictMeta") and inherits(cls, dict)


def is_backport(cls: type) -> bool:
    return (is_typings(cls, "Protocol") or is_typings(cls, "_ProtocolMeta")) and module_of(cls) != "typing"


def classes_in(module: str) -> Iterator[tuple[type, str]]:
    namespace, listed = globals_of(module), MODELLED[module]
    for name in list(namespace) if listed == EVERY_CLASS else listed.split():
        cls: Any = namespace.get(name)
        if not is_class(cls):
            continue
        if listed == EVERY_CLASS:
            is_own = module_of(cls) == module and name_of(cls) == name and not name.startswith("_")
        else:  # Tools such as freezegun put their own classes in the library's modules.
            is_own = module_of(cls).lstrip("_").split(".")[0] in HOMES
        if is_own:
            yield cls, name if module == "builtins" else f"{module}.{name}"


class Library:
    """The modelled classes of the modules that are loaded now. It imports none."""

    def __init__(self) -> None:
        self.spellings = {key: f"type({source})" for key, source in SAMPLES.items()}
        named = [(cls, spelling) for module in MODELLED for cls, spelling in classes_in(module)]
        self.spellings.update((id(cls), spelling) for cls, spelling in named)
        # Private ancestors and metaclasses are reached through the classes that have them.
        for cls, spelling in named:
            self.spellings.setdefault(id(type(cls)), f"type({spelling})")
            for place, ancestor in enumerate(mro(cls)):
                self.spellings.setdefault(id(ancestor), f"{spelling}.__mro__[{place}]")

    def spell(self, cls: type) -> str | None:
        if is_backport(cls):
            return "typing.Protocol" if name_of(cls) == "Protocol" else "type(typing.Protocol)"
        return self.spellings.get(id(cls))

    def has(self, cls: type) -> bool:
        return self.spell(cls) is not None

    def registers(self, abstract: type, cls: type) -> bool:
        listed = STOCK_REGISTRATIONS.get(name_of(abstract), "").split()
        return self.has(abstract) and self.has(cls) and name_of(cls) in listed


def is_weak_proxy(thing: object) -> bool:
    return among(type(thing), globals_of("weakref").get("ProxyTypes", ()))


def is_module(thing: object) -> bool:
    return type(thing) is types.ModuleType
