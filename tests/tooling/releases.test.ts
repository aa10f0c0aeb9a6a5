// The releases that the page names are the ones that the scripts ask.
import assert from "node:assert/strict";
import { test } from "node:test";
import { RELEASES as ASKED } from "../../scripts/lib/cpython.js";
import { RELEASES as NAMED } from "../../wasm-bindings/protocol.ts";

test("the engine names the CPython releases that it was recorded from", () => {
  assert.deepEqual(Object.values(NAMED), ASKED);
});
