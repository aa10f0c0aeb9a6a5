// Programs whose result the model cannot be sure of, and pasted text that is not Python. None may get an answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, engine } from "./harness.ts";

const COUNTING_KEY = `calls = []
class Key:
    def __hash__(self): calls.append("hash"); return 1
    def __eq__(self, other): calls.append("eq"); return False
`;

const REFUSED = [
  [`${COUNTING_KEY}import collections\ncollections.OrderedDict.fromkeys([Key(), Key()])`, /keys of equal hash/],
  [`${COUNTING_KEY}import functools\nf = functools.lru_cache(id)\nf(Key()), f(Key())`, /equal hash are compared/],
  [
    "import functools\nclass M(type):\n  def __getattribute__(c, n): print(end=''); return super().__getattribute__(n)\n" +
      "functools.singledispatch(id)(M('A', (), {})())",
    /metaclass that defines __getattribute__/,
  ],
  ["import pathlib\nhasattr(pathlib.Path(), '_drv')", /private attribute PosixPath._drv/, "3.12"],
  ["import typing\nclass M(type): __eq__ = lambda a, b: True\ntyping.List[M('A', (), {})]", /metaclass defines __eq__/],
  [`${COUNTING_KEY}Key.__hash__ = lambda self: 42\n{Key(): n for n in range(5)}`, /these keys of equal hash/],
  [
    "import sys, abc\nclass A(abc.ABC):\n  def __init_subclass__(c): sys._getframe().f_back\nclass B(A): pass",
    /frame of the library/,
  ],
  [
    "import copy\ntry: copy.copy(n for n in [])\nexcept TypeError as e: e.__traceback__.tb_next",
    /a frame of the library/,
  ],
  ["b'a' is b'A'.lower()", /identity of this bytes/],
  ["import sys\ns = 'Pa' + str(1)\nsys.intern(s) is s", /identity of this str/],
  ['x = 1 """a\nb""" b"x"', /line of this syntax error/],
  ["import collections\nd = collections.defaultdict()\nd.default_factory = d\nprint(d)", /this kind of factory/],
  ["import typing\ntyping.TypeVar.__repr__.__qualname__", /the name of this library/, "3.9"],
  ["import collections\ncollections.__all__", /collections.__all__/],
  ["import functools\nfunctools.__doc__", /functools.__doc__/],
  ["print(getattr(int, '__doc__'))", /int.__doc__/],
  ["\\\n  x = 1", /backslash on a line of its own/],
  ["x = 1\\\n", /backslash at the end/],
  ["import weakref\nvars(weakref.WeakSet())", /__dict__ of this library object/],
  ["from collections.abc import Callable\nCallable.__class_getitem__.__name__", /name of this library function/],
  ["class A: pass\nA.__flags__", /A.__flags__/],
  ["def g(): yield from [1]\nx = g()\nnext(x)\nx.send(1)", /message of this AttributeError/, "3.15"],
  ["[x for x in [] if lambda: 0]", /bare lambda/, "3.8"],
  ["In [1]: 1\nOut[1]: 1\n\nIn [2]: type(_1)", /history/],
  ["**a.py**\n```\nx = 1\n```\n**a.py**\n```\nx = 2\n```\n```\nimport a\n```", /second text of the file a.py/],
] as const;

for (const [source, cause, python] of REFUSED) {
  test(`${cause} is refused`, () => {
    const run = engine.run(source, { python: python ?? "3.14" });
    assert.equal(run.status, "unsupported");
    assert.match(run.error?.message ?? "", cause);
  });
}

test("keys whose hooks have no effects may be counted", () => {
  const key = "class Key:\n  def __hash__(self): return 1\n  def __eq__(self, other): return isinstance(other, Key)\n";
  const run = engine.run(`${key}import collections\nprint(*collections.Counter([Key(), Key()]).values())`);
  assertFields(run, { status: "ok", stdout: "2\n" });
});

test("a command to IPython or the debugger is refused at its line, after what came before", () => {
  for (const source of ["In [1]: 1\nOut[1]: 1\nIn [2]: %who", "(Pdb) p 1\n1\n(Pdb) pp 2"]) {
    const run = engine.run(source);
    assertFields(run, { status: "unsupported", stdout: "1\n" });
    assertFields(run.error, { line: 3 });
  }
});

test("Python 2 that is not translated is named", () => {
  for (const source of ["type(1L)", "if 1 <> 2:\n  pass", "x = `1`", "raise TypeError, 'no'", "isinstance(1, long)"]) {
    assert.equal(engine.run(source).error?.damage, "python2", source);
  }
});

test("a line in backquotes is code", () => {
  assertFields(engine.run("`print(type(1))`"), { stdout: "<class 'int'>\n" });
});

test("a text too long to clean still gets its SyntaxError", () => {
  const half = "x = 1\n".repeat(50_000);
  assertFields(engine.run(`${half}x = = 2\n${half}`).error, { type: "SyntaxError", line: 50_001 });
});

test("deep recursion that would end is a limit, though its closures get the same arguments each time", () => {
  const run = engine.run("def f(n):\n  return n and sorted([1], key=lambda x: f(n - 1))[0]\nprint(f(300))");
  assert.equal(run.status, "limit");
});
