// One engine over many runs: its memory stays flat, and the start-up states that it keeps never change a reply.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { engine, watchedEngine } from "./harness.ts";

const OPENINGS = ["", "import abc\n", "from numbers import Real\n"];
const versionFor = (index: number) => VERSIONS[index % VERSIONS.length] as PythonVersion;

test("10,000 runs of different programs in all versions leave memory flat", async () => {
  const { engine, memory } = await watchedEngine();
  let whenWarm = 0;
  for (let index = 0; index < 10_000; index++) {
    const check = `class C${index}: pass\nprint(isinstance(C${index}(), (int, C${index})), ${index})`;
    const [source, python] = [OPENINGS[index % OPENINGS.length] + check, versionFor(index)];
    if (index % 7 === 0) assert.equal(engine.trace(source, { python, check: 0 }).result, true);
    else assert.equal(engine.run(source, { python }).stdout, `True ${index}\n`);
    if (index === 300) whenWarm = memory.buffer.byteLength;
  }
  assert.equal(memory.buffer.byteLength, whenWarm);
});

test("states kept for ever new imports do not pile up", async () => {
  const { engine, memory } = await watchedEngine();
  for (let index = 0; index < 300; index++) {
    const source = `import abc as m${index}\nprint(m${index}.ABC)`;
    assert.equal(engine.run(source, { python: versionFor(index) }).stdout, "<class 'abc.ABC'>\n");
  }
  // An engine starts with 3 MB, and keeps at most 12 MB of states.
  assert.ok(memory.buffer.byteLength <= 18 * 2 ** 20, `${memory.buffer.byteLength} bytes`);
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
