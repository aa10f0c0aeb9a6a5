// One engine over many runs: its memory stays flat, and the start-up states that it keeps never change a reply.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { engine, watchedEngine } from "./harness.ts";

const MODULES = ["abc", "types", "numbers", "operator", "itertools", "functools", "contextlib"];
const versionFor = (index: number) => VERSIONS[index % VERSIONS.length] as PythonVersion;

test("10,000 runs of different programs in all versions leave memory flat", async () => {
  const { engine, memory } = await watchedEngine();
  const sizes = [];
  for (let index = 0; index < 10_000; index++) {
    // Every hundredth program begins with imports that no earlier one had, so kept states pile up.
    const alias = index % 101 === 0 ? `import ${MODULES[index % MODULES.length]} as m${index}\n` : "";
    const source = `${alias}class C${index}: pass\nprint(isinstance(C${index}(), (int, C${index})), ${index})`;
    const python = versionFor(index);
    if (index % 7 === 0) assert.equal(engine.trace(source, { python, check: 0 }).result, true);
    else assert.equal(engine.run(source, { python }).stdout, `True ${index}\n`);
    sizes.push(memory.buffer.byteLength);
  }
  // An engine starts with 3 MB, and keeps at most 12 MB of states.
  const [halfway = 0, last = 0] = [sizes[5000], sizes.at(-1)];
  assert.ok(last === halfway && last <= 18 * 2 ** 20, `${halfway} bytes, then ${last}`);
});

test("a run gives the same reply from a kept state as without one", () => {
  const sources = filesUnder("tests/cases", /\.py$/).map(read);
  for (const [index, source] of sources.filter((text) => /^(import|from) /m.test(text)).entries()) {
    const python = versionFor(index);
    // No imports are run ahead for a text that may hold several files.
    const [kept, unkept] = [`${source}\n# none:`, `${source}\n# file:`];
    const expected = engine.run(unkept, { python });
    assert.deepEqual(engine.run(kept, { python }), expected, source);
    assert.deepEqual(engine.run(kept, { python }), expected, source);
  }
});
