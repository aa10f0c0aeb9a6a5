// Every case folder against CPython's recorded results, in all ten versions: as shipped, and under the sanitizers.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compare, readCases, readRefusals } from "../../scripts/lib/cases.js";
import { buildC } from "../../scripts/lib/cmake.js";
import { distEngine, nativeEngine } from "../../scripts/lib/engines.js";

const CASES = join(import.meta.dirname, "../cases");
const ENGINES = { dist: distEngine, sanitized: () => nativeEngine(buildC("sanitized", "driver")) };

for (const name of readdirSync(CASES)) {
  const folder = join(CASES, name);

  test(`every program in ${name} is recorded`, () => {
    const programs = readdirSync(folder).filter((file) => file.endsWith(".py"));
    const recorded = readCases(folder).filter((each) => each.recorded.length > 0);
    assert.deepEqual(recorded.map((each) => each.name).sort(), programs.sort());
  });

  for (const [build, start] of Object.entries(ENGINES)) {
    test(`${name} agrees with CPython (${build})`, async (t) => {
      const engine = await start();
      t.after(() => engine.close());
      const { faults, summary } = await compare(engine, readCases(folder));
      t.diagnostic(summary);
      assert.deepEqual(faults, readRefusals(folder));
    });
  }
}
