// Operators, calling a class, patterns, dispatch and the stages of a class statement: steps, reasons and findings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../scripts/lib/paths.js";
import type { TraceReply } from "../../wasm-bindings/protocol.ts";
import { choose, traceOptionsOf } from "../../web/model/selection.ts";
import { chooseFinding, chooseReason } from "../../web/wording/choose/index.ts";
import { assertFields, engine } from "./harness.ts";
import { EVERY_SPECIAL, LOOK_ALIKES, SHAPE_PATTERNS } from "./special-programs.ts";

const sitesOf = (source: string) => engine.run(source, { sites: true }).sites ?? [];
const traceOf = (source: string, text: string) =>
  engine.trace(source, { at: sitesOf(source).findLast((site) => site.text === text), memory: false });

function callsIn({ steps }: TraceReply): string[] {
  const calls = steps.filter(({ kind }) => kind === "special-call" || kind === "method-call");
  return calls.map(({ detail, name }) => `${detail?.label}.${name}`);
}

test("each way through has its reason and its finding", () => {
  for (const source of [EVERY_SPECIAL, SHAPE_PATTERNS]) {
    const sites = sitesOf(source);
    for (const [index, text] of source.split("\n").entries()) {
      const expected = text.split("  # ")[1]?.split(", ");
      if (!expected) continue;
      const trace = engine.trace(source, { at: sites.findLast(({ line }) => line === index + 1), memory: false });
      const said = [...chooseReason(trace), ...trace.findings.map(chooseFinding)].map(({ key }) => key);
      assert.deepEqual(said, expected, text);
    }
  }
});

test("correct code that looks like a fault has only routine findings", () => {
  for (const [name, source] of Object.entries(LOOK_ALIKES)) {
    const serious = engine.run(source).findings.filter(({ routine }) => !routine);
    assert.deepEqual(serious, [], name);
  }
});

test("a public question opens on its line and names its cause", () => {
  const questions = {
    "child-eq-drops-inherited-hash": [16, "eq-drops-hash"],
    "descriptor-added-late-has-no-name": [13, "class-creation-order"],
    "factory-new-initialises-twice": [15, "class-call-protocol"],
    "field-does-not-implement-abstract-property": [21, "still-abstract"],
    "leftover-keyword-reaches-object": [18, "leftover-argument-reaches-object"],
    "raising-add-blocks-radd": [15, "reflected-operator"],
    "singledispatchmethod-through-the-class": [17, "dispatch-on-first-argument"],
    "special-method-set-on-instance": [10, "special-method-on-type-only"],
  };
  for (const [name, expected] of Object.entries(questions)) {
    const source = read(`tests/cases/special-methods/${name}.py`);
    const trace = engine.trace(source, traceOptionsOf(choose(engine.run(source, { sites: true }), null)));
    assert.deepEqual([trace.focus?.line, trace.findings[0]?.kind], expected, name);
  }
});

test("calling a class goes through the metaclass, __new__ and each __init__", () => {
  const source = `
class Meta(type):
    def __call__(cls): return super().__call__()
class Base(metaclass=Meta):
    def __init__(self): pass
class Child(Base):
    def __init__(self): super().__init__()
Child()`;
  const calls = ["Meta.__call__", "object.__new__", "Child.__init__", "Base.__init__"];
  assert.deepEqual(callsIn(traceOf(source, "Child()")), calls);
});

test("an in-place operator tries three methods in turn", () => {
  const source = `
class A:
    def __iadd__(self, other): return NotImplemented
    def __add__(self, other): return NotImplemented
class B:
    def __radd__(self, other): return 1
a = A()
a += B()`;
  assert.deepEqual(callsIn(traceOf(source, "a += B()")), ["A.__iadd__", "A.__add__", "B.__radd__"]);
});

test("a class statement shows its stages in order", () => {
  const event = engine.run(EVERY_SPECIAL).events.findIndex(({ text }) => text === "class Row");
  const stages = engine.trace(EVERY_SPECIAL, { event }).steps.filter(({ kind }) => kind === "class-stage");
  const names = ["prepare", "body", "call", "new", "set-name", "init-subclass", "init", "decorator"];
  assert.deepEqual(
    stages.map(({ name }) => name),
    names,
  );
});

test("each kind of syntax has a site at its own token", () => {
  const source = `
class Box(list): __hash__ = None
box = Box()
if box: pass
for item in (box): pass
(box + box) * 2
box[:] = [x for x in box or box]
{1: 2, (): 3}, {x for x in [()]}`;
  const lines = source.split("\n");
  const operators = sitesOf(source).filter(({ kind }) => kind === "operator");
  const tokens = operators.map(({ line, column, length }) => lines[line - 1]?.slice(column - 1, column - 1 + length));
  assert.deepEqual(tokens, ["if", "for", "+", "*", "or", "for", "[", "{", "for", "{"]);
  assertFields(traceOf(source, "if box"), { value: "False" });
});

test("an uncaught error is traced to its operator, also where the core takes a short cut", () => {
  const source = "for n in [1] * 9 + ['a']:\n    1 + n";
  assert.deepEqual(engine.run(source).error?.at, { line: 2, column: 7, occurrence: 9 });
  const quick = engine.trace(source, { at: { line: 2, column: 7, occurrence: 8 } });
  assertFields(quick.reason, { kind: "special-method", owner: "int", names: ["__add__"] });
});

test("an operator is compared across versions", () => {
  const groups = engine.compare("int | str", { at: { line: 1, column: 5, occurrence: 0 } });
  const answers = groups.map(({ answer, versions }) => [answer, versions[0]]);
  assert.deepEqual(answers, [
    ["raised", "3.6"],
    ["value", "3.10"],
  ]);
});
