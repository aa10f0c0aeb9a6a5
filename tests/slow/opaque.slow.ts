// Tries every modelled function and method on an opaque value, in an old version and a new one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distEngine } from "../../scripts/lib/engines.js";
import { callsOf, everyCallable, findLeaks } from "../opaque/trials.ts";

const engine = await distEngine();

for (const python of ["3.14", "3.8"]) {
  test(`no function tells an opaque value from a real one in ${python}`, async (context) => {
    const leaks: string[] = [];
    const callables = everyCallable(python);
    for (const { setUp, callee } of callables)
      leaks.push(...(await findLeaks(engine, python, setUp, callsOf(callee))).leaks);
    context.diagnostic(`${callables.length} callables`);
    assert.deepEqual(leaks, []);
  });
}
