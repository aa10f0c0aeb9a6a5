// Programs about attributes, super() and method calls, for the tests of findings and of claims.
import type { AttributeFindingKind } from "../../wasm-bindings/protocol.ts";

const BASE = "class A:\n    def __init__(self): self.x = 1\n";
const PRIVATE = "class A:\n    def __init__(self): self.__x = 1\n";
const META = "class M(type):\n    x = 1\nclass A(metaclass=M): pass\n";
const FALLBACK = "class A:\n    def __getattr__(self, name): return 0\n    @property\n";
const CHECKED = "class D:\n    def __get__(self, obj, cls): return 0\n    def __set__(self, obj, value): pass\n";
const LAZY = "class D:\n    def __get__(self, obj, cls):\n        obj.x = 1\n        return 1\nclass A:\n    x = D()\n";
const ITEMS = "class A:\n    items = []\n    def add(self, item):\n        self.items.append(item)\n";
const METHOD = "class A:\n    def f(self): return 1\n";
const SURPRISING = { routine: undefined };
const ROUTINE = { routine: true };

export const ATTRIBUTE_CASES: Record<AttributeFindingKind, { fires: [string, object][]; quiet: string[] }> = {
  "init-skipped": {
    fires: [
      [`${BASE}class B(A):\n    def __init__(self): pass\nA()\nB().x`, { why: "replaced", owner: "A", blocker: "B" }],
      [
        `${BASE}class B(A):\n    def __init__(self):\n        self.x\n        super().__init__()\nB()`,
        { why: "not-yet" },
      ],
      ["class A:\n    def _init_(self): self.x = 1\nA().x", { why: "misspelt", hook: "_init_" }],
    ],
    quiet: [
      `${BASE}class B(A):\n    def __init__(self): super().__init__()\nb = B()\ndel b.x\nb.x`,
      `${BASE}class B(A):\n    def __init__(self): pass\nhasattr(B(), "x")`,
    ],
  },
  "name-mangling": {
    fires: [
      [`${PRIVATE}a = A()\na.__x`, { attribute: "__x", stored: "_A__x" }],
      [`${PRIVATE}class B(A):\n    def f(self): return self.__x\nB().f()`, { attribute: "_B__x", written: "__x" }],
      [`${PRIVATE}a = A()\na.__x = 2`, { stored: "_A__x" }],
    ],
    quiet: [`${PRIVATE}class B(A):\n    def f(self): self.__x = 2\nB().f()`],
  },
  "metaclass-attribute-from-instance": {
    fires: [[`${META}A().x`, { owner: "M" }]],
    quiet: [`${META}A.x`, `${META}A().y`],
  },
  "getattr-masks-error": {
    fires: [
      [`${FALLBACK}    def x(self): return (1).missing\nA().x`, { ...SURPRISING, owner: "A", fallback: "A" }],
      [`${FALLBACK}    def x(self): raise AttributeError("on purpose")\nA().x`, ROUTINE],
    ],
    quiet: [`${FALLBACK}    def x(self): return 1\nA().x, A().y`],
  },
  "attribute-hook-recursion": {
    fires: [
      [
        "class A:\n    def __getattr__(self, name): return self.inner\nA().x",
        { hook: "__getattr__", attribute: "inner" },
      ],
      ["class A:\n    def __setattr__(self, name, value): self.x = value\nA().x = 1", { hook: "__setattr__" }],
      ["class A:\n    @property\n    def x(self): return self.x\nA().x", { hook: "__get__" }],
    ],
    quiet: ["class A:\n    def __getattr__(self, name): return 0 if name == 'y' else self.y\nA().x"],
  },
  "descriptor-on-instance": {
    fires: [
      [`${CHECKED}class A:\n    def __init__(self): self.x = D()\nA().x = 1`, { ...SURPRISING, hook: "__set__" }],
      [`${CHECKED}class A:\n    def __init__(self): self.x = D()\nA().x`, { ...ROUTINE, hook: "__get__" }],
    ],
    quiet: [`${CHECKED}class A:\n    x = D()\nA().x = 1`],
  },
  "non-data-descriptor-shadowed": {
    fires: [
      [`${LAZY}A().x = 2`, ROUTINE],
      [`${METHOD}a = A()\na.f = 1\na.f()`, { ...SURPRISING, heldType: "function" }],
    ],
    quiet: [`${LAZY}A().x`, `${METHOD}a = A()\na.f = int\na.f()`],
  },
  "assignment-shadows-class-attribute": {
    fires: [
      ["class A:\n    n = 0\n    def __init__(self): self.n += 1\nA()", SURPRISING],
      ["class A:\n    n = 0\n    def tick(self): self.n += 1\nA().tick()", ROUTINE],
      ["class A:\n    n = 0\nA().n = 5", ROUTINE],
    ],
    quiet: ["class A:\n    n = 0\n    def __init__(self): self.n = 1\nA()", "class A:\n    n = 0\nA.n += 1"],
  },
  "shared-class-attribute": {
    fires: [
      [`${ITEMS}A().add(1)\nA().items`, { ...SURPRISING, heldType: "list" }],
      [`${ITEMS}A().add(1)`, ROUTINE],
      [`${ITEMS}for a in A(), A(): a.add(a)`, ROUTINE],
      [`${ITEMS}A().add(1)\nA().add(2)\nA.items`, ROUTINE],
    ],
    quiet: [`${ITEMS}    def __init__(self): self.items = []\nA().add(1)\nA().add(2)`],
  },
  "slots-restriction": {
    fires: [
      ["class A:\n    __slots__ = ('x',)\nA().y = 1", { obstacle: "no-slot" }],
      [`${METHOD}    __slots__ = ()\nA().f = 1`, { obstacle: "read-only" }],
    ],
    quiet: ["class A:\n    __slots__ = ('x',)\nA().x = 1", "object().x = 1"],
  },
  "super-wrong-arguments": {
    fires: [
      [
        `${METHOD}class B(A):\n    def f(self): return list(super().f() for _ in [1])\nB().f()`,
        { fault: "inner-function" },
      ],
      [`${METHOD}class B: pass\nsuper(A, B())`, { fault: "unrelated", target: "A" }],
      ["class A:\n    @staticmethod\n    def f(): super()\nA.f()", { fault: "no-method" }],
      [
        `${METHOD}class B(A):\n    def f(self): return super(type(self), self).f()\nclass C(B): pass\nC().f()`,
        { fault: "own-class", owner: "B" },
      ],
    ],
    quiet: [`${METHOD}class B(A):\n    def f(self): return super(B, self).f()\nB().f()`],
  },
  "instance-passed-as-first-argument": {
    fires: [["class A:\n    def f(x): pass\nA().f(1)", { attribute: "f", owner: "A" }]],
    quiet: [`${METHOD}A().f(1)`, "class A:\n    def f(x): pass\nA.f(1)"],
  },
};

/** Takes every way through a lookup. A comment gives the reason for the last site on its line, and its owner. */
export const EVERY_LOOKUP = `
class Meta(type):
    tag = 1
class Field:
    def __get__(self, obj, cls): return 2
    def __set__(self, obj, value): pass
class Root(metaclass=Meta):
    plain = 3
    field = Field()
    def __init__(self): self.own = 4
    def ping(self): return 5
    @classmethod
    def make(cls): pass
    @staticmethod
    def helper(): pass
    @property
    def size(self): return 6
    @size.setter
    def size(self, value): pass
    @size.deleter
    def size(self): pass
    @property
    def broken(self): raise AttributeError("broken")
class Left(Root):
    def ping(self): return super().ping()
class Right(Root):
    def ping(self): return 7
class Leaf(Left, Right):
    def ping(self): return super(Leaf, self).ping()
class Slotted:
    __slots__ = ("x",)
    def __getattr__(self, name): return 8
class Guarded:
    def __getattribute__(self, name): return object.__getattribute__(self, name)
    def __setattr__(self, name, value): super().__setattr__(name, value)
leaf, slotted, guarded = Leaf(), Slotted(), Guarded()
leaf.own  # own-attribute
leaf.plain  # from-class Root
leaf.plain = 9  # stored Root
leaf.plain  # own-attribute Root
del leaf.plain  # removed Root
del leaf.own  # removed
leaf.field  # from-class Root
leaf.field = 1  # from-class Root
leaf.__dict__["size"] = 0  # from-class Root
leaf.size  # from-class Root
leaf.size = 1  # from-class Root
del leaf.size  # from-class Root
leaf.make  # from-class Root
leaf.helper  # from-class Root
Leaf.size  # from-class Root
Leaf.tag  # from-class Meta
Root.ping  # from-class Root
leaf.ping()  # method-called Leaf
Root().ping()  # method-called Root
Root.ping(leaf)  # method-called Root
slotted.x = 1  # from-class Slotted
slotted.other  # attribute-hook Slotted
guarded.x = 1  # attribute-hook Guarded
guarded.x  # attribute-hook Guarded
hasattr(leaf, "broken")  # error-means-absent
hasattr(leaf, "missing")  # no-attribute
hasattr(Leaf, "missing")  # no-attribute
hasattr(super(Left, leaf), "missing")  # no-attribute
super(object, leaf)  # super-object
super(Leaf)  # unbound-super
try: Root.own
except AttributeError: pass
try: Root.ping()
except TypeError: pass
try: setattr(int, "x", 1)
except TypeError: pass
try: int.x = 1
except TypeError: pass
`;
