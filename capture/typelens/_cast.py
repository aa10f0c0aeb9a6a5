"""The classes and objects that a program mentions, and the expression that stands for each."""

from __future__ import annotations

import builtins
import types
from typing import Any

from . import _hints as hints
from ._evidence import Evidence
from ._library import ARGUMENTS, HOMES, SAMPLES, is_module, is_typed_dict, is_weak_proxy
from ._static import ABSENT, abstract_names, field, inherits, is_a, is_class, module_of, mro, name_of, own, owner_of
from ._text import as_tuple, nearest_plain, quote

OWN_NAMES = "obj T NotRecorded joined remember registering error self cls other name referent".split()
CAN_BE_BASE = 1 << 10  # Py_TPFLAGS_BASETYPE
MOST_LEVELS, MOST_PARTS = 50, 10_000


def has_ordinary_mro(cls: type) -> bool:
    try:
        return list(map(id, type.mro(cls))) == list(map(id, mro(cls)))
    except TypeError:
        return False


def has_abstract_methods(cls: type) -> bool:
    """By its ancestry, whatever has been done to its `__abstractmethods__` since."""
    return any(owner_of(cls, name) is base for base in mro(cls) for name in abstract_names(base))


class Cast:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.library = evidence.library
        self.taken = {*vars(builtins), *HOMES, *OWN_NAMES}
        self.suffixes: dict[str, int] = {}
        self.variables: dict[int, str] = {}
        # Every class that is mentioned, with its ancestors; and those to rebuild, each after what it is made from.
        self.mentioned: dict[int, type] = {}
        self.rebuilt: list[type] = []
        self.assignments: list[str] = []
        self.parts = self.level = 0

    def new_variable(self, name: str) -> str:
        variable = stem = nearest_plain(name)
        while variable in self.taken:
            self.suffixes[stem] = self.suffixes.get(stem, 1) + 1
            variable = f"{stem}_{self.suffixes[stem]}"
        self.taken.add(variable)
        return variable

    def has(self, thing: object) -> bool:
        return id(thing) in self.variables or id(thing) in self.mentioned

    def mention(self, cls: type) -> None:
        for ancestor in reversed(mro(cls)):
            if id(ancestor) in self.mentioned:
                continue
            self.mentioned[id(ancestor)] = ancestor
            if self.library.has(ancestor):
                continue
            for part in self.made_from(ancestor):
                self.mention(part)
            self.variables[id(ancestor)] = self.new_variable(name_of(ancestor))
            self.rebuilt.append(ancestor)

    def made_from(self, cls: type) -> list[type]:
        if is_typed_dict(cls):
            return []
        named = (own(cls).get(name) for name in ("__metaclass__", "__class__"))
        return [type(cls), *(value for value in named if self.is_named_class(cls, value) and value is not None)]

    @staticmethod
    def is_named_class(cls: type, value: Any) -> bool:
        """Whether an attribute of `cls` is a class that can be made before it."""
        return is_class(value) and not inherits(value, cls)

    def bases(self, cls: type) -> list[type]:
        """The real bases, or where no class statement would give this MRO, the nearest that one can have."""
        real = list(field(cls, "__bases__"))
        if has_ordinary_mro(cls) and all(map(self.can_be_base, real)):
            return real
        nearest: list[type] = []
        for ancestor in filter(self.can_be_base, mro(cls)):
            if ancestor is not cls and not any(inherits(base, ancestor) for base in nearest):
                nearest = [base for base in nearest if not inherits(ancestor, base)] + [ancestor]
        return nearest

    def can_be_base(self, cls: type) -> bool:
        return not self.library.has(cls) or bool(field(cls, "__flags__") & CAN_BE_BASE)

    def spell(self, thing: Any) -> str:
        """A class, a hint or a tuple of them as itself, and any other object as a blank of its type."""
        self.parts += 1
        if self.level > MOST_LEVELS or self.parts > MOST_PARTS:
            raise ValueError(f"typelens takes tuples and hints of up to {MOST_LEVELS} levels and {MOST_PARTS} parts")
        self.level += 1
        spelling = self.spell_by_kind(thing)
        self.level -= 1
        return spelling

    def spell_by_kind(self, thing: Any) -> str:
        if is_class(thing):
            return self.spell_class(thing)
        if hints.bare_origin(thing) is not ABSENT:
            self.mention(hints.bare_origin(thing))
        if hints.is_hint(thing):
            return hints.spell(thing, self.spell)
        if is_a(thing, tuple):
            return as_tuple([self.spell(item) for item in tuple.__iter__(thing)])
        if type(thing) is list and all(map(is_class, thing)):
            return f"[{', '.join(map(self.spell, thing))}]"
        if id(type(thing)) in SAMPLES:
            return SAMPLES[id(type(thing))]
        return self.variable(thing)

    def spell_class(self, cls: type) -> str:
        self.mention(cls)
        return self.library.spell(cls) or self.variables[id(cls)]

    def variable(self, thing: Any, name: str | None = None) -> str:
        """A name for one object, which a recording can tell from others with `is`."""
        if is_class(thing):
            return self.spell_class(thing)
        if id(thing) not in self.variables:
            self.variables[id(thing)] = name = name or self.new_variable("target")
            self.assignments.append(f"{name} = {self.spell(thing) if hints.is_hint(thing) else self.blank(thing)}")
        return self.variables[id(thing)]

    def blank(self, thing: Any) -> str:
        claim = self.evidence.recordings.get((id(thing), "__class__", id(None)))
        claimed = claim.result if claim and is_class(claim.result) and claim.result is not type(thing) else None
        if is_module(thing):
            name = vars(thing).get("__name__")
            return f"types.ModuleType({quote(name if type(name) is str and '/' not in name else '?')})"
        if is_weak_proxy(thing):
            referent = "lambda: None" if callable(thing) else "set()"
            self.assignments.append(f"referent = {referent if claimed is None else self.instance_of(claimed)}")
            return "weakref.proxy(referent)"
        if self.is_plain_mock(type(thing)):
            spec = "" if claimed is None else f"spec={self.spell_class(claimed)}"
            return f"{self.spell_class(mro(type(thing))[1])}({spec})"
        return self.instance_of(type(thing))

    def is_plain_mock(self, cls: type) -> bool:
        """Each mock has a class of its own, which is worth rebuilding only if it, or what is in it, is asked about."""
        is_mock = module_of(cls) == "unittest.mock" and not self.library.has(cls) and self.library.has(mro(cls)[1])
        if not is_mock or name_of(cls) != name_of(mro(cls)[1]) or self.has(cls):
            return False
        return not any("__subclasshook__" in own(asked) for asked in self.mentioned.values() if asked is not object)

    def native_base(self, cls: type) -> type:
        """The modelled type, written in C, that gives the instances of a class their layout."""
        natives = (base for base in mro(cls) if type(own(base).get("__new__")) is types.BuiltinFunctionType)
        return next(
            (base for base in natives if self.library.has(base) and (base is cls or self.can_be_base(base))), object
        )

    def instance_of(self, cls: type) -> str:
        if id(cls) in SAMPLES:
            return SAMPLES[id(cls)]
        spelling = self.spell_class(cls)
        if cls is types.CoroutineType or cls is types.AsyncGeneratorType:
            body = "pass" if cls is types.CoroutineType else "yield"
            self.assignments.append(f"async def referent(): {body}")
            return "referent()"
        modelled = [base for base in mro(cls) if self.library.has(base) and base is not object]
        native = self.native_base(cls)
        if native is object and has_abstract_methods(cls):
            self.assignments.append(f"{spelling}.__abstractmethods__ = frozenset()  # The real class has an instance.")
        needs_nothing = self.library.has(cls) and module_of(cls).startswith(("pathlib", "fractions"))
        if needs_nothing or not any("__new__" in own(base) or "__init__" in own(base) for base in modelled):
            return f"{spelling}()"
        # Only the part that is written in C is made, as the library's `__init__` would want real arguments.
        arguments = [spelling, *filter(None, [ARGUMENTS.get(name_of(native))])]
        return f"{self.spell_class(native)}.__new__({', '.join(arguments)})"
