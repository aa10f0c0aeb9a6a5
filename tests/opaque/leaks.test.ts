// Nothing may tell an opaque value from a real one. tests/slow/opaque.slow.ts tries every function, and this a sample.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distEngine } from "../../scripts/lib/engines.js";
import { OPERATIONS, SET_UP } from "./operations.ts";
import { callsOf, everyCallable, findLeaks } from "./trials.ts";

const engine = await distEngine();

test("no operation of the language tells an opaque value from a real one", async () => {
  const { leaks, answered } = await findLeaks(engine, "3.14", SET_UP, OPERATIONS);
  assert.deepEqual(leaks, []);
  assert.ok(answered > 0, "some of them only pass the value on");
});

test("nor does one function in forty", async () => {
  for (const { setUp, callee } of everyCallable("3.14").filter((_, index) => index % 40 === 0)) {
    assert.deepEqual((await findLeaks(engine, "3.14", setUp, callsOf(callee))).leaks, []);
  }
});

test("an outcome that is not the same for every real value is noticed", async () => {
  const { leaks } = await findLeaks(engine, "3.14", "seen = []", ["seen.append(x); result = len(seen)"]);
  assert.equal(leaks.length, 1);
});
