// The calls themselves: the summary of a run, the comparison of versions, limits, and bad requests.
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { createEngine } from "../../wasm-bindings/engine.ts";
import { type RunOptions, type TraceOptions, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { assertFields, engine, wasm } from "./harness.ts";

test("a check has its place, its text and the values that it was given", () => {
  const { checks, printed } = engine.run(
    'for x in 1, "a":\n    print(isinstance(x, int), issubclass(bool, (str, int)))',
  );
  assert.deepEqual(checks.slice(2), [
    {
      call: "isinstance",
      line: 2,
      column: 11,
      occurrence: 1,
      text: "isinstance(x, int)",
      args: ["'a'", "int"],
      result: false,
    },
    {
      call: "issubclass",
      line: 2,
      column: 31,
      occurrence: 1,
      text: "issubclass(bool, (str, int))",
      args: ["bool", "(str, int)"],
      result: true,
    },
  ]);
  assert.deepEqual(printed, [{ line: 2, text: "False True" }]);
});

test("a class pattern is a check, and a check inside a hook is not", () => {
  const hook =
    "class M(type):\n    def __instancecheck__(cls, x): return isinstance(x, int)\nclass A(metaclass=M): pass\n";
  const { checks, checkCount } = engine.run(`${hook}match 1:\n    case A(): pass`);
  assert.equal(checkCount, 1);
  assertFields(checks[0], { call: "pattern", line: 5, result: true });
});

test("a check made through eval or map is not described by the text of that call", () => {
  const { checks } = engine.run('code = "isinstance(1, str)"\neval(code)\nlist(map(issubclass, [bool], [int]))');
  assert.deepEqual(
    checks.map((check) => check.text),
    ["isinstance(1, str)", "issubclass(bool, int)"],
  );
});

test("only 500 checks are listed, but all are counted and any can be traced", () => {
  const source = "for i in range(3000):\n    isinstance(i if i % 3 else None, int)";
  const run = engine.run(source);
  assert.deepEqual([run.checks.length, run.checkCount], [500, 3000]);
  assert.deepEqual(run.lines, [{ line: 2, true: 2000, false: 1000, raised: 0 }]);
  assertFields(engine.trace(source, { check: { line: 2, column: 5, occurrence: 2997 } }).focus, { check: 2997 });
});

test("a bare expression's value is labelled without its __repr__", () => {
  const { values } = engine.run("class A:\n    def __repr__(self): 1 / 0\n[A(), 2.5, A]");
  assert.deepEqual(values, [{ line: 3, text: "[A(…), 2.5, A]" }]);
});

test("a trace stops recording at 20,000 steps, and its answer is still right", () => {
  const trace = engine.trace("isinstance(1, (str,) * 10000 + (int,))", { check: 0 });
  assert.deepEqual([trace.steps.length, trace.truncated, trace.result], [20000, true, true]);
  assertFields(trace.reason, { kind: "exact-type", target: "int" });
});

test("a check that the run never comes to gives the final graph", () => {
  const trace = engine.trace("class A: pass\n1 / 0\nisinstance(1, A)", { check: 0 });
  assertFields(trace, { status: "exception", focus: null, result: null, steps: [] });
  assert.ok(trace.graph.nodes.some((node) => node.name === "A" && node.touched));
});

test("a crowd of classes is cut to a graph that can be drawn, which still holds the check", () => {
  const source = "all = [type(f'C{i}', (), {}) for i in range(2000)]\nisinstance(1, all[-1])";
  const { graph } = engine.trace(source, { check: 0 });
  assert.ok(graph.nodes.length <= 500 && graph.omitted >= 1700);
  assert.ok(graph.nodes.some((node) => node.name === "C1999" && node.touched));
});

test("compare groups the versions by their answer", () => {
  const source = "import typing\nisinstance(1, typing.Union[int, str])";
  const groups = engine.compare(source, { check: { line: 2, column: 1, occurrence: 0 } });
  assert.deepEqual(
    groups.map(({ versions, answer, error }) => [versions, answer, error?.type]),
    [
      [VERSIONS.slice(0, 4), "raised", "TypeError"],
      [VERSIONS.slice(4), "true", undefined],
    ],
  );
  const [early] = engine.compare("isinstance(1, int | str)", { check: { line: 1, column: 1, occurrence: 0 } });
  assertFields(early, { versions: VERSIONS.slice(0, 4), answer: "not-reached" });
});

test("a NUL in the output survives, and one in the source is refused at its line", () => {
  assert.equal(engine.run(String.raw`print("a\0b\\u0000 😀")`).stdout, "a\0b\\u0000 😀\n");
  for (const character of ["\0", "\ud800", "\udc00"]) {
    const { status, error } = engine.run(`print(1)\nx = "${character}"`);
    assert.deepEqual([status, error?.line], ["unsupported", 2]);
  }
});

test("each limit ends the run by name, and the engine goes on working", () => {
  const programs = {
    source: "#".repeat(2 ** 20 + 1),
    work: "while True: isinstance(1, str)",
    memory: "kept = []\nwhile True: kept.append('a' * 100000)",
    output: "while True: print('a' * 1000)",
  };
  for (const [limit, source] of Object.entries(programs)) {
    const { status, error } = engine.run(source);
    assert.equal(status, "limit");
    assert.match(error?.message ?? "", new RegExp(limit));
    assert.equal(engine.run("print(1)").stdout, "1\n");
  }
});

test("an instance whose call was cut short, as by a trap, is replaced once", async () => {
  const fresh = await createEngine({ wasm });
  const decode = mock.method(TextDecoder.prototype, "decode", () => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  assert.throws(() => fresh.run("1"), WebAssembly.RuntimeError);
  decode.mock.restore();
  const made = mock.method(WebAssembly, "Instance");
  assert.equal(fresh.run("print(1)").stdout, "1\n");
  assert.equal(fresh.run("print(2)").stdout, "2\n");
  assert.equal(made.mock.callCount(), 1);
  made.mock.restore();
});

test("a bad request throws a TypeError that names the field", () => {
  assert.throws(() => engine.run("", { python: "2.7" } as unknown as RunOptions), /python must be/);
  assert.throws(() => engine.run(5 as unknown as string), /source must be/);
  for (const check of [-1, 0.5, "0", { line: 1 }]) {
    assert.throws(() => engine.trace("", { check } as TraceOptions), /check must be/);
  }
  assert.throws(() => engine.trace("", { check: 0, event: 0 }), /event must be/);
});

test("a trace can leave out the structs, and nothing else", () => {
  const source = "class A: pass\nisinstance(A(), int)";
  const whole = engine.trace(source, { check: 0 });
  assert.notEqual(whole.memory.length, 0);
  assert.deepEqual(engine.trace(source, { check: 0, memory: false, now: whole.now }), { ...whole, memory: [] });
  assert.throws(() => engine.trace(source, { memory: 0 } as unknown as TraceOptions), /memory must be/);
});

test("a reason's long list of classes keeps its end", () => {
  const chain = "C = First = type('C0', (), {})\nfor i in range(1, 100): C = type(f'C{i}', (C,), {})";
  const { reason } = engine.trace(`${chain}\nisinstance(C(), First)`, { check: 0 });
  assert.deepEqual([reason?.names.at(0), reason?.names.slice(-2)], ["C98", ["C1", "C0"]]);
});
