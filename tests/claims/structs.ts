// Holds the memory view against ctypes: for each class of the library, a child of it, and objects held in odd places.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { read } from "../../scripts/lib/paths.js";
import type { Engine, PythonVersion } from "../../wasm-bindings/protocol.ts";
import type { Program } from "./programs.ts";

const HOLDERS = [
  "error = ValueError()\nerror.__cause__ = KeyError(held)",
  "error = ValueError()\nerror.__context__ = KeyError(held)",
  "error = StopIteration(held)",
  "error = OSError(1, held)",
  "import sys\nsys.kept = held",
  "import builtins\nbuiltins.kept = held",
  "import enum\nenum.Enum.kept = held",
  "import collections\ntable = collections.OrderedDict({held: 1})",
  "import collections\ntable = collections.defaultdict(list, {held: held})",
  "import collections\nqueue = collections.deque([held])",
  "import types\nspace = types.SimpleNamespace(a=held)",
  "import functools\nf = functools.lru_cache(None)(lambda x: x)\nf(held)",
  "import typing\ntyping.List[typing.NewType('N', int)], typing.Callable[[], Held]\nalias = typing.Type[Held]",
  "part = slice(held)",
  "view = {1: held}.values()",
  "def f(x=held, *, y=held): pass\nf.kept = held",
  "proxy = super(Held, held)",
  "wrapped = staticmethod(held)",
];

function libraryClasses(): Program[] {
  const modules: Record<string, string[]> = JSON.parse(read("core/catalog/catalog.json")).modules;
  return Object.entries(modules).flatMap(([module, rows]) => {
    const names = new Set(rows.map((row) => row.split(" ")[1] ?? "").filter((name) => /^[A-Za-z]/.test(name)));
    const body = (name: string) => `from ${module} import ${name} as cls\nassert isinstance(cls, type)\n`;
    const child = "try:\n  class Child(cls): pass\nexcept TypeError: pass\n";
    return [...names].map((name): Program => [`${module}.${name}`, body(name) + child]);
  });
}

/** The fields that CPython has otherwise, and how many fields were compared. */
export function holdStructs(engine: Engine, python: PythonVersion, interpreter: string) {
  const holders = HOLDERS.map((lines): Program => [lines, `class Held: pass\nheld = Held()\n${lines}\n`]);
  const programs = [...holders, ...libraryClasses()].flatMap(([name, source]) => {
    const { status, graph, memory } = engine.trace(source, { python });
    if (status !== "ok") return [];
    const named = graph.nodes.filter(({ expression = "" }) => ["cls", "Child", "held"].includes(expression));
    const known = (id: string) => memory.find((struct) => struct.id === id)?.fields.filter(({ value }) => value);
    return [{ name, source, structs: Object.fromEntries(named.map(({ id, expression }) => [expression, known(id)])) }];
  });
  const script = join(import.meta.dirname, "structs.py");
  const output = execFileSync(interpreter, ["-I", "-W", "ignore", script], { input: JSON.stringify(programs) });
  const compared = programs.flatMap(({ structs }) => Object.values(structs).flat()).length;
  return { compared, faults: String(output).split("\n").filter(Boolean) };
}
