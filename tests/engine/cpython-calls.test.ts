// Our steps against the C calls that a debug build of CPython 3.11 made under gdb (recorded/calls).
// Both sides are reduced to the decisions that are calls in CPython, and must agree in order and result.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import type { Step } from "../../wasm-bindings/protocol.ts";
import { engine, read } from "./harness.ts";

interface Call {
  check: number;
  line: number;
  depth: number;
  call: string;
  args: string[];
  result: number | string | null;
  in?: string;
  set?: string;
}

/** Drops the isinstance calls by which typing sorts its own arguments. */
function withoutBookkeeping(calls: Call[]): Call[] {
  let skipBelow = Number.POSITIVE_INFINITY;
  return calls.filter((call) => {
    if (call.depth > skipBelow) return false;
    const isBookkeeping = call.call === "PyObject_IsInstance" && call.in?.includes("GenericAlias");
    skipBelow = isBookkeeping ? call.depth : Number.POSITIVE_INFINITY;
    return !isBookkeeping;
  });
}

function decisionOfCall({ call, args, result, set }: Call): string[] {
  if (call === "PyObject_IsInstance") return ["isinstance"];
  if (call === "PyObject_IsSubclass") return [`issubclass ${args.join(" ")}`];
  if (call === "object_recursive_isinstance") return ["exact-type"];
  if (call === "PyType_IsSubtype") return [`mro ${args.join(" ")} ${result === 1}`];
  if (call === "_PyObject_LookupSpecial") return [`lookup ${args[1]} ${result !== "NULL"}`];
  if (call === "PyObject_IsTrue") return [`truth ${result === 1}`];
  if (args[1] === "__class__") return [`__class__ ${result}`];
  if (args[1] === "__bases__") return [`__bases__ ${result !== 0}`];
  if (call === "_in_weak_set" && set === "cache") return [`cache ${args[0]} ${result === 1}`];
  // A miss in the negative cache is no call when that cache is out of date, so only hits are compared.
  if (call === "_in_weak_set" && set === "negative_cache" && result === 1) return [`negative-cache ${args[0]} true`];
  if (/subclasshook/.test(call)) return [`subclasshook ${args[0]} ${result}`];
  return [];
}

function decisionOfStep(step: Step, next: Step | undefined): string[] {
  const { kind, name, outcome, cpython } = step;
  const [subject, target, detail] = [step.subject?.label, step.target?.label, step.detail?.label];
  const endsScan = next?.kind !== kind || next.index === 0;
  if (kind === "check") return [name === "issubclass" ? `issubclass ${subject} ${target}` : "isinstance"];
  if (kind === "exact-type") return [kind];
  if (kind === "mro-item" && endsScan && cpython === "PyType_IsSubtype") return [`mro ${subject} ${target} ${outcome}`];
  if (kind === "hook-lookup" && endsScan) return [`lookup ${name} ${outcome}`];
  if (kind === "truth") return [`truth ${outcome}`];
  if (kind === "class-attribute") return [`__class__ ${detail}`];
  if (kind === "class-like") return [`__bases__ ${outcome}`];
  if (kind === "abc-cache" && (name === "cache" || outcome)) return [`${name} ${subject} ${outcome}`];
  if (kind === "subclass-hook") return [`subclasshook ${target} ${detail}`];
  return [];
}

/**
 * CPython walks a registry in order of address, so each run of plain subclass tests is sorted. It was recorded without
 * `site`, and so made os._Environ later than `python main.py` does. library-steps.test.ts holds the place of that class.
 */
function withRegistriesAsSets(decisions: string[]): string[] {
  const plainTests = /(issubclass (.*)\nmro \2 false\n)+/g;
  const sorted = (run: string) => (run.match(/.*\n.*\n/g) ?? []).sort().join("");
  const visitToEnviron = /issubclass \S+ _Environ\n(.*\n)*?truth false\n/g;
  return `${decisions.join("\n")}\n`.replace(plainTests, sorted).replace(visitToEnviron, "").split("\n");
}

for (const file of readdirSync(new URL("recorded/calls", import.meta.url))) {
  const name = file.replace(".jsonl", "");
  test(`${name} takes CPython's steps`, () => {
    const source = read(`../cases/articles/${name}.py`);
    const lines = read(`recorded/calls/${file}`).trim().split("\n");
    const calls = withoutBookkeeping(lines.map((line) => JSON.parse(line.replace("collections.deque", "deque"))));
    const outermost = calls.filter((call) => call.depth === 0);
    const { checks } = engine.run(source, { python: "3.11" });
    assert.deepEqual(
      checks.map((check) => [check.line, check.result]),
      outermost.map((call) => [call.line, call.result === -1 ? null : call.result === 1]),
    );
    for (const check of checks.keys()) {
      const { steps } = engine.trace(source, { python: "3.11", check });
      assert.deepEqual(
        withRegistriesAsSets(steps.flatMap((step, i) => decisionOfStep(step, steps[i + 1]))),
        withRegistriesAsSets(calls.filter((call) => call.check === check + 1).flatMap(decisionOfCall)),
        `check ${check}`,
      );
    }
  });
}

test("type-chain makes no check, and steps each type() call along ob_type", () => {
  const source = read("../cases/articles/type-chain.py");
  const run = engine.run(source);
  assert.equal(run.checkCount, 0);
  const types = run.events.map((_, event) => engine.trace(source, { event }).steps[0]?.detail?.label);
  assert.deepEqual(types, ["int", "int", "type", "int", "type", "type", "type"]);
});

test("a hook on a plain class is never looked up", () => {
  for (const check of [0, 1]) {
    const { steps, notReached } = engine.trace(read("../cases/articles/hook-on-plain-class.py"), { check });
    assert.ok(steps.length > 0 && steps.every((step) => !step.kind.startsWith("hook")));
    assert.deepEqual(notReached, ["tuple", "hook", "default"]);
  }
});

test("a direct instance ends at the exact-type test, before the metaclass's hook", () => {
  const { steps } = engine.trace(read("../cases/articles/hook-on-metaclass.py"), { check: 2 });
  assert.deepEqual(
    steps.map((step) => step.kind),
    ["check", "exact-type", "verdict"],
  );
});
