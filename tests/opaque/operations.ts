// Everything that the language can do with a value `x`, as statements that leave their outcome in `result`.

const BINARY = "+ - * @ / // % ** << >> & ^ |".split(" ");
const COMPARING = ["<", "<=", "==", "!=", ">", ">=", "in", "not in", "is", "is not"];
const OTHERS = ["x", "1", "'a'", "[1]", "None", "int"];

const EXPRESSIONS = [
  ...[...BINARY, ...COMPARING].flatMap((op) => OTHERS.flatMap((other) => [`x ${op} ${other}`, `${other} ${op} x`])),
  ...["-x", "+x", "~x", "not x", "x and 1", "x or 1", "1 if x else 2", "x()", "x[0]", "x[1:]", "[1][x]", "[1][x:]"],
  ...["{}[x]", "'a'[x]", "[*x]", "{*x}", "{**x}", "{x}", "{x: 1}", "[y for y in x]", "(y for y in x)", "f'{x}'"],
  ...["f'{x!r}'", "f'{1:{x}}'", "'%s' % x", "'%d' % (x,)", "'{.real}'.format(x)", "len(*x)", "dict(**x)", "[x] == [1]"],
  ...[
    "(x,) < (1,)",
    "1 in [x]",
    "sorted([x, 1])",
    "''.join([x])",
    "list[x]",
    "isinstance(1, (str, x))",
    "type('A', (x,), {})",
  ],
  ...["isinstance(x, object)", "issubclass(x, object)", "property(len, x).fset", "slice(x)", "super(int, x)"],
];

const STATEMENTS = [
  ...BINARY.flatMap((op) => [`result = x; result ${op}= 1`, `result = [1]; result ${op}= x`]),
  ...[
    "a, b = x",
    "*a, = x",
    "x.a = 1",
    "del x.a",
    "x[0] = 1",
    "del x[0]",
    "assert x",
    "raise x",
    "raise ValueError from x",
  ],
  "for a in x: pass",
  "while x: break",
  "with x: pass",
  "try: 1 / 0\nexcept x: pass",
  "try: 1 / 0\nexcept (ArithmeticError, x): pass",
  "try: raise ValueError\nexcept* x: pass",
  "try: result = x.real\nexcept AttributeError: pass",
  "@x\ndef f(): pass",
  "class A(x): pass",
  "class A(metaclass=x): pass",
  "class A(int, x): pass",
  "class A(keyword=x): pass",
  "def g(): yield from x\nresult = list(g())",
  "def g(): yield\ng().send(x)",
  "def g(): yield\ng().throw(x)",
  "def g():\n return x\n yield\ntry: next(g())\nexcept StopIteration as stop: result = len(stop.args)",
  "def g(): yield from [1, 2]\nh = g()\nnext(h)\nresult = h.send(x)",
  "result = type(attempt.__get__(1))(int, x)",
  "result = type(attempt.__get__(x, int))",
  "result = type(property(lambda self: 1).__get__(x, int))",
  "result = type(classmethod(attempt).__get__(x))",
  "result = None.__eq__(x)",
  "async def f(): await x\nf().send(None)",
  "async def f():\n async for a in x: pass\nf().send(None)",
  "async def f():\n async with x: pass\nf().send(None)",
  ...["None", "1", "int()", "[]", "[*a]", "{}", "x.real", "str(a)"].map((p) => `match x:\n case ${p}: result = 1`),
  "match 1:\n case x(): result = 1",
  ...["__code__", "__name__", "__defaults__", "__dict__", "__annotations__"].map(
    (name) => `def f(): pass\nf.${name} = x`,
  ),
  ...["__traceback__", "__cause__", "args", "__suppress_context__"].map((name) => `ValueError().${name} = x`),
  ...["__bases__", "__name__", "__class__", "__abstractmethods__"].map((name) => `class A: pass\nA.${name} = x\nA()`),
  "class A: pass\nA().__class__ = x",
];

/** Uses of a class `A` whose member `name` is `x`, or is a method that returns `x`. */
const USES_OF_MEMBERS: Record<string, string[]> = {
  member: ["A.member", "A().member", "hasattr(A, 'member')", "setattr(A(), 'member', 1)", "super(B, B()).member"],
  __slots__: ["A().__dict__"],
  __qualname__: ["A"],
  __module__: ["A"],
  __classcell__: ["A"],
  __match_args__: ["matches(A)"],
  __class__: ["isinstance(A(), int)"],
  __new__: ["A()"],
  __init__: ["A()"],
  __hash__: ["hash(A())", "isinstance(A(), collections.abc.Hashable)"],
  __eq__: ["A() == 1", "A() != 1", "A() in [1]"],
  __lt__: ["A() < 1", "1 > A()"],
  __add__: ["A() + 1"],
  __radd__: ["1 + A()", "sum([A()])"],
  __iadd__: ["operator.iadd(A(), 1)"],
  __pow__: ["pow(A(), 1, 1)"],
  __bool__: ["bool(A())"],
  __len__: ["len(A())"],
  __length_hint__: ["list(type('C', (A,), {'__iter__': lambda self: iter([])})())"],
  __index__: ["[1][A()]"],
  __int__: ["int(A())"],
  __float__: ["float(A())"],
  __complex__: ["complex(A())"],
  __bytes__: ["bytes(A())"],
  __repr__: ["repr(A())"],
  __str__: ["str(A())"],
  __format__: ["format(A())"],
  __iter__: ["iter(A())", "isinstance(A(), collections.abc.Iterable)"],
  __contains__: ["1 in A()"],
  __dir__: ["dir(A())"],
  __mro_entries__: ["types.new_class('C', (A(),))"],
  __reduce_ex__: ["copy.copy(A())"],
  __getstate__: ["copy.copy(A())"],
  __subclasshook__: ["issubclass(int, abc.ABCMeta('C', (), {'__subclasshook__': A().__subclasshook__}))"],
  __instancecheck__: ["isinstance(1, A())"],
  __isabstractmethod__: ["abc.ABCMeta('C', (), {'member': A()})()"],
};

const WITH_MEMBERS = Object.entries(USES_OF_MEMBERS).flatMap(([name, uses]) =>
  uses.flatMap((use) =>
    ["x", "lambda *args: x"].map((value) => `class A: ${name} = ${value}\nclass B(A): pass\nresult = ${use}`),
  ),
);

const WITH_THE_LIBRARY = [
  "class A(abc.ABC): member = x\nresult = A.__abstractmethods__",
  "class A(enum.Enum): member = x\nresult = len(A)",
  "@dataclasses.dataclass\nclass A: member: int = x",
  "@dataclasses.dataclass\nclass A: member: x\nresult = len(dataclasses.fields(A))",
  "@dataclasses.dataclass\nclass A: member: int\nresult = dataclasses.asdict(A(x))",
  "def f(a: x): pass\nresult = typing.get_type_hints(f)",
  "result = copy.deepcopy([x])",
  "result = functools.singledispatch(len)(x)",
  "result = functools.lru_cache()(lambda a: 1)(x)",
];

export const SET_UP = `import abc, collections.abc, copy, dataclasses, enum, functools, operator, types, typing
def matches(cls):
    match cls():
        case cls(_): return True`;

export const OPERATIONS = [
  ...EXPRESSIONS.map((expression) => `result = ${expression}`),
  ...STATEMENTS,
  ...WITH_MEMBERS,
  ...WITH_THE_LIBRARY,
];
