// The hooks that our steps call, against those that sys.settrace saw in the ten CPythons (recorded/hooks.json).
import assert from "node:assert/strict";
import { test } from "node:test";
import type { PythonVersion, Step } from "../../wasm-bindings/protocol.ts";
import { read, traceLast } from "./harness.ts";
import { LIBRARY_CHECKS } from "./library-checks.js";

const RECORDED: Record<string, Record<string, PythonVersion[]>> = JSON.parse(read("recorded/hooks.json"));

/** CPython makes these children of MutableMapping as `weakref` is imported, and our model on their first use. */
const MADE_LATER = /Weak(Key|Value)Dictionary/;

/** "typing.Optional[int]" is "Union", as is "typing.Union[int, None]". */
function shortName(label: string): string {
  return (
    label
      .replace(/(\[| \().*/, "")
      .split(".")
      .at(-1) ?? ""
  ).replace("Optional", "Union");
}

function realCalls(hooks: string): string[] {
  const calls = hooks.split("; ").filter((call) => call && !MADE_LATER.test(call));
  return calls.map((call) => call.replace(/(?<= ).*/, shortName));
}

/** A tracer sees no hook that is written in C: those of `type`, and the __subclasshook__ of `object`. */
function ourCalls(steps: Step[], real: string[]): string[] {
  return steps.flatMap(({ kind, name, target, detail, outcome }) => {
    const asked = shortName(target?.label ?? "");
    if (kind === "hook-call") return detail?.label === "type" ? [] : [`${name} ${asked}`];
    if (kind !== "subclass-hook") return [];
    const call = `__subclasshook__ ${asked}`;
    return outcome === null && !real.includes(call) ? [] : [call];
  });
}

/** The calls that CPython does not make, or not in this order. A __subclasshook__ is shown when it returns. */
function invented(ours: string[], real: string[]): string[] {
  const hooks = ours.filter((call) => call.startsWith("__subclasshook__"));
  const checks = ours.filter((call) => !hooks.includes(call));
  let found = 0;
  for (const call of real) if (call === checks[found]) found++;
  return [...checks.slice(found), ...hooks.filter((call) => !real.includes(call))];
}

test("every program of library-checks.txt is recorded", () => {
  assert.deepEqual(Object.keys(RECORDED), LIBRARY_CHECKS);
});

for (const [source, versionsByHooks] of Object.entries(RECORDED)) {
  test(`the steps call CPython's hooks: ${source.replaceAll(/\n */g, "; ")}`, () => {
    for (const [hooks, versions] of Object.entries(versionsByHooks)) {
      const real = realCalls(hooks);
      for (const python of versions) {
        const ours = ourCalls(traceLast(source, python).steps, real);
        // In 3.6 each subscript in typing's own source is one more class to ask. The model makes only the program's.
        if (python === "3.6" && source.includes("typing")) {
          assert.equal(ours[0], real[0]);
          assert.deepEqual(invented(ours, real), []);
        } else {
          assert.deepEqual(ours, real, python);
        }
      }
    }
  });
}

test("in 3.6, a class of typing is explained by the class that it stands for", () => {
  const reasons = ["Iterable", "List", "Sequence"].flatMap((name) => {
    const check = `isinstance([], typing.${name})\n`;
    return [check, check + check].map((checks) => traceLast(`import typing\n${checks}`, "3.6").reason?.kind);
  });
  assert.deepEqual(reasons, ["has-methods", "has-methods", "exact-type", "exact-type", "registered", "registered"]);
});
