// A quick slice of `npm run lookups`, in the Python on PATH.
import assert from "node:assert/strict";
import { test } from "node:test";
import { INTERPRETER, python } from "../claims/system-python.ts";
import { engine } from "../engine/harness.ts";
import { holdLookups } from "./hold-lookups.ts";

test(`random lookups agree with CPython ${python} in result, order of hooks and supplier`, () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const { suppliers, faults } = holdLookups(engine, python, INTERPRETER, seeds);
  assert.deepEqual(faults, []);
  assert.ok(suppliers > 200, `${suppliers}`);
});
