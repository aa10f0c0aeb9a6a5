// Every case folder against CPython's recorded results, in all ten versions: as shipped, and under the sanitizers.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compare, readCases } from "../scripts/lib/cases.js";
import { buildC } from "../scripts/lib/cmake.js";
import { distEngine, nativeEngine } from "../scripts/lib/engines.js";

const CASES = join(import.meta.dirname, "cases");
const ENGINES = { dist: distEngine, sanitized: () => nativeEngine(buildC("sanitized", "driver")) };

/** The percentage of runs that must be the same as CPython's. The rest must be refusals. */
function floorOf(folder: string): number {
  const file = join(folder, "at-least");
  return existsSync(file) ? Number.parseFloat(readFileSync(file, "utf8")) : 100;
}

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
      const { isSound, percent, faults, summary } = await compare(engine, readCases(folder));
      t.diagnostic(summary);
      assert.ok(isSound && percent >= floorOf(folder), [summary, ...faults].join("\n"));
    });
  }
}
