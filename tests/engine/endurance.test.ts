// One engine over many runs: its memory stays flat, and the start-up states that it keeps never change a reply.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { engine, watchedEngine } from "./harness.ts";

const versionFor = (index: number) => VERSIONS[index % VERSIONS.length] as PythonVersion;

/** Seven of them, so that each meets each of the ten versions. No two runs begin with the same imports. */
const MODULES = ["abc", "numbers", "sys", "types", "collections.abc", "enum", "operator"];

test("10,000 runs of different programs, with ever new imports and in all versions, leave memory flat", async () => {
  const { engine, memory } = await watchedEngine();
  let whenWarm = 0;
  for (let index = 0; index < 10_000; index++) {
    const opening = index % 3 ? `import ${MODULES[index % MODULES.length]} as m${index}` : "";
    const source = `${opening}\nclass C${index}: pass\nprint(isinstance(C${index}(), (int, C${index})), ${index})`;
    const python = versionFor(index);
    if (index % 11 === 0) assert.equal(engine.trace(source, { python, check: 0 }).result, true);
    else assert.equal(engine.run(source, { python }).stdout, `True ${index}\n`);
    if (index === 500) whenWarm = memory.buffer.byteLength;
  }
  assert.equal(memory.buffer.byteLength, whenWarm);
});

test("a run gives the same reply from a kept state as without one", () => {
  const sources = filesUnder("tests/cases", /\.py$/).map(read);
  for (const [index, source] of sources.filter((text) => /^(import|from) /m.test(text)).entries()) {
    const python = versionFor(index);
    // No imports are run ahead for a text that may hold several files.
    const [kept, unkept] = [`${source}\n# none:`, `${source}\n# file:`];
    const expected = engine.run(unkept, { python });
    assert.deepEqual(engine.run(kept, { python, now: expected.now }), expected, source);
    assert.deepEqual(engine.run(kept, { python, now: expected.now }), expected, source);
  }
});
