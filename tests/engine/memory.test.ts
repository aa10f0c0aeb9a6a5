// The memory view against what record_layouts.py read from the headers and live objects of each CPython.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Struct, type TraceReply, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { engine, read, traceLast } from "./harness.ts";

interface Recording {
  places: Record<string, Record<string, [offset: number, size: number]>>;
  values: Record<string, Record<string, string>>;
}

const recordings: Record<string, Recording> = JSON.parse(read("recorded/layouts.json"));
const source = read("layouts.py");
const STARTS_WITH: Record<string, string> = { PyHeapTypeObject: "PyTypeObject", PyUnicodeObject: "PyASCIIObject" };
const INSTANCES = ["alone", "twice", "contained", "attribute", "slotted", "in_slots", "captured", "looped", "dropped"];

function structOf({ graph, memory }: TraceReply, variable: string): Struct | undefined {
  const node = graph.nodes.find((candidate) => candidate.expression === variable);
  return memory.find((struct) => struct.id === node?.id);
}

const countOf = (trace: TraceReply, variable: string) => structOf(trace, variable)?.fields[0]?.value;

for (const python of VERSIONS) {
  const { places, values } = recordings[python] as Recording;

  test(`every field lies where CPython ${python} has it`, () => {
    const { memory } = engine.trace(source, { python });
    assert.equal(new Set(memory.map((struct) => struct.ctype)).size, 9);
    for (const { ctype, fields } of memory) {
      const known = { ...places.PyObject, ...places[STARTS_WITH[ctype] ?? ctype] };
      for (const { name, offset, size } of fields) assert.deepEqual([offset, size], known[name], `${ctype}.${name}`);
    }
  });

  test(`every count and number that is shown is that of CPython ${python}`, () => {
    const trace = engine.trace(source, { python });
    for (const [variable, real] of Object.entries(values)) {
      for (const { name, value } of structOf(trace, variable)?.fields ?? []) {
        if (value !== null && name in real) assert.equal(value, real[name], `${variable}.${name}`);
      }
    }
    for (const variable of INSTANCES) assert.equal(countOf(trace, variable), values[variable]?.ob_refcnt, variable);
    const isImmortal = Number(values.small?.ob_refcnt) > 2 ** 31;
    assert.equal(countOf(trace, "small"), isImmortal ? values.small?.ob_refcnt : null);
  });
}

test("a count is unknown once something that we cannot look into may hold the object", () => {
  const start = "class A: pass\na = A()\n";
  assert.equal(countOf(engine.trace(start), "a"), "1");
  assert.equal(countOf(engine.trace(`${start}walk = iter([a])`), "a"), null);
  assert.equal(countOf(engine.trace(`${start}import functools\nf = functools.partial(print, a)`), "a"), null);
});

test("a running function's variables count too", () => {
  const trace = traceLast("class A: pass\na = A()\ndef f(x):\n    y = x\n    return isinstance(y, A)\nf(a)");
  assert.equal(countOf(trace, "a"), "3");
});

test("another file's variables count, and importing a library changes nothing", () => {
  const source = "import abc, typing\nfrom models import a\n# file: models.py\nclass A: pass\na = A()";
  assert.equal(countOf(engine.trace(source), "a"), "2");
});

test("ob_type leads from 123 to int, to type, and round to type", () => {
  const trace = engine.trace("n = 123");
  const labels = [];
  for (let struct = structOf(trace, "n"); struct && labels.length < 4; ) {
    labels.push(struct.label);
    const next = struct.fields.find((field) => field.name === "ob_type")?.to;
    struct = trace.memory.find((candidate) => candidate.id === next);
  }
  assert.deepEqual(labels, ["n", "int", "type", "type"]);
});
