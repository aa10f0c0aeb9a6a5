// The judge of the cases must tell an honest refusal from a wrong answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "../../scripts/lib/cases.js";

const error = { type: "TypeError", message: "no", line: 3 };
const cpython = { stdout: "True\nFalse\n", error };
const same = { ...cpython, status: "exception" };
const verdict = (changes: object, pasted = false) => judge({ ...same, ...changes }, cpython, pasted)[0];

test("a run is the same only if its output, error and status are", () => {
  assert.equal(verdict({}), "same");
  assert.equal(verdict({ stdout: "True\n" }), "wrong");
  assert.equal(verdict({ status: "ok" }), "wrong");
  assert.equal(verdict({ error: null }), "wrong");
  for (const change of [{ type: "KeyError" }, { message: "No" }, { line: 4 }]) {
    assert.equal(verdict({ error: { ...error, ...change } }), "wrong");
  }
});

test("pasted text may move the error's line", () => {
  assert.equal(verdict({ error: { ...error, line: 4 } }, true), "same");
});

test("a refusal names its cause and prints nothing that CPython does not", () => {
  assert.equal(verdict({ status: "unsupported", stdout: "True\n" }), "refused");
  assert.equal(verdict({ status: "limit", stdout: "False\n" }), "wrong");
  assert.equal(verdict({ status: "unsupported", error: null }), "wrong");
});
