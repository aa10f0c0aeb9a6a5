// An import that is not modelled stops nothing until its value is looked at.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { PythonVersion } from "../../wasm-bindings/protocol.ts";
import { assertFields, engine } from "../engine/harness.ts";

const handled = (statement: string, handler = "ImportError") =>
  `try:\n  ${statement}\n  print("went on")\nexcept ${handler} as error:\n  print(type(error).__name__)`;

const ABC_CACHE = `import abc
class Shape(abc.ABC):
  @classmethod
  def __subclasshook__(cls, other): return hasattr(other, "area")
class Blob: pass
print(isinstance(Blob(), Shape))
`;

const RUNS: [name: string, source: string, stdout: string, python?: PythonVersion][] = [
  ["unused imports", "import socket, numpy as np\nfrom a.b import c\nprint(isinstance(1, int))", "True\n"],
  ["relative imports", "from . import a\nfrom ..models import User\nprint(1)", "1\n"],
  ["a missing file of a package", "import p\nprint(1)\n# file: p/__init__.py\nfrom .absent import A", "1\n"],
  [
    "submodules",
    "import xml.dom.minidom, importlib.metadata\nfrom urllib import request\na = xml.dom.Node\nprint(1)",
    "1\n",
  ],
  ["unmodelled names of a modelled module", "from os import getlogin\nimport sys\nf = sys.settrace\nprint(1)", "1\n"],
  [
    "binding, passing and storing",
    "import np\nclass A:\n  kind = np.float32\n  def __init__(self, v=np.nan): self.v = v\n" +
      "items = [A(np.e).v, {'k': np}]\nitems.append(A().v)\nprint(len(items), 'kind' in vars(A))",
    "3 True\n",
  ],
  [
    "annotations",
    "import np, typing\ndef f(a: np.ndarray, b: typing.Optional[np.A], c: np.B[int] | None) -> dict[str, list[np.C]]: pass\n" +
      "print(list(f.__annotations__))",
    "['a', 'b', 'c', 'return']\n",
    "3.12",
  ],
  [
    "fields of a dataclass whose form is known",
    "import dataclasses, socket, np\nfrom typing import *\n@dataclasses.dataclass\nclass A:\n  a: socket.socket\n" +
      "  b: Optional[np.A]\n  c: ClassVar[np.A]\nprint(A(1, 2))",
    "A(a=1, b=2)\n",
  ],
  [
    "the same of a named tuple and a typed dict",
    "import socket, np\nfrom typing import *\nclass A(NamedTuple): a: list[np.A]\n" +
      "class B(TypedDict):\n  a: socket.socket\n  b: NotRequired[np.A]\nprint(A(1), *B.__required_keys__)",
    "A(a=1) a\n",
  ],
  ["a wrong name from a standard module", handled("from socket import sockit"), "ImportError\n"],
  ["a wrong dotted name", `import socket\n${handled("socket.sockit", "AttributeError")}`, "AttributeError\n"],
  ["a right dotted name in a try", `import socket\n${handled("socket.socket", "AttributeError")}`, "went on\n"],
  ["a wrong submodule", handled("import xml.nothing", "Exception"), "ModuleNotFoundError\n"],
  ["a module of later versions", handled("import tomllib", "Exception"), "ModuleNotFoundError\n", "3.10"],
  ["a module of this version", handled("import tomllib"), "went on\n", "3.11"],
  ["a name of later versions", handled("from socket import create_server"), "ImportError\n", "3.7"],
  ["a third party under its handler", handled("import numpy"), "ModuleNotFoundError\n"],
  ["the same, in a tuple", handled("import ujson", "(OSError, ModuleNotFoundError)"), "ModuleNotFoundError\n"],
  ["the same, in a function", `def f(): import numpy\n${handled("f()")}`, "ModuleNotFoundError\n"],
  ["the same, suppressed", "from contextlib import suppress\nwith suppress(ImportError):\n  import np\n  print(1)", ""],
  ["a third party under another handler", handled("import numpy", "Exception"), "went on\n"],
  ["a relative import under its handler", handled("from . import a"), "ImportError\n"],
  ["a standard star import", `from socket import *\na = AF_INET\n${handled("sockit", "NameError")}`, "NameError\n"],
  ["a cached no that still holds", `${ABC_CACHE}import np\nprint(isinstance(1, abc.ABC))`, "False\nFalse\n"],
  [
    "a cached no that an import leaves alone",
    `${ABC_CACHE}import errno\nBlob.area = 1\nprint(isinstance(Blob(), Shape))`,
    "False\nFalse\n",
  ],
];

for (const [name, source, stdout, python] of RUNS) {
  test(`${name}: the run goes on`, () => {
    assertFields(engine.run(source, { python }), { error: null, stdout });
  });
}

const REFUSALS: [source: string, message: RegExp][] = [
  ["import numpy as np\nnp.linalg.norm([1])", /^np.linalg.norm, from the module numpy,/],
  ["from requests import Session as S\nisinstance(1, S)", /^S, from the module requests,/],
  ["import socket\nprint(socket)", /^the module socket is/],
  ["import np\nclass A: field = np.x\nA.field", /^np.x,/],
  [`import np\n${handled("np.bool", "AttributeError")}`, /^np.bool,/],
  [`import np\n${handled("from np import new")}`, /^new,/],
  ["import this", /module this/],
  ["import winreg", /module winreg/],
  ["import colections", /slip for collections/],
  ["import Queue", /slip for queue/],
  ["from jsno import loads", /slip for json/],
  ["from pylab import *\nplot", /^plot, which may come from the module pylab/],
  ["from pylab import *\ndir()", /names that came from the module pylab/],
  ["import xml\nxml.dom", /module xml.dom/],
  ["import dataclasses, np\n@dataclasses.dataclass\nclass A: a: np.Shared", /^np.Shared,/],
  [
    "import np\nclass A:\n  def __class_getitem__(cls, a): print(a)\ndef f(a: A[np.B]): pass\nf.__annotations__",
    /^np.B,/,
  ],
  [`${ABC_CACHE.replace("print", "")}import np\nBlob.area = 1\nisinstance(Blob(), Shape)`, /cached/],
];

for (const [source, message] of REFUSALS) {
  test(`${message} is refused`, () => {
    const run = engine.run(source);
    assertFields(run, { status: "unsupported", stdout: "" });
    assert.match(run.error?.message ?? "", message);
  });
}

test("a note names each module that is not modelled, at its first import", () => {
  const source = "import abc\nimport numpy.linalg\nfrom socket import socket\nimport numpy\nfrom .models import User";
  const expected = [
    { kind: "opaque-import", line: 2, module: "numpy" },
    { kind: "opaque-import", line: 3, module: "socket" },
    { kind: "opaque-import", line: 5, module: ".models" },
  ];
  assert.deepEqual(engine.run(source).notes, expected);
  assert.deepEqual(engine.run(source).notes, expected, "from the kept state too");
});

test("a refused run keeps its checks, and each can be traced", () => {
  const source = "import np\nclass A: kind = np.x\nheld = np.y\nisinstance(A(), A)\nnp.array([1])";
  const run = engine.run(source);
  assert.deepEqual([run.status, run.checkCount], ["unsupported", 1]);
  assertFields(engine.trace(source, { check: 0 }), { result: true });
  const labels = engine.trace(source).graph.nodes.map(({ name }) => name);
  assert.deepEqual(labels.sort(), ["A", "object", "type"]);
});
