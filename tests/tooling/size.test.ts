// The downloads may not grow unnoticed. Each budget is a little above today's size; docs/performance.md has the targets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DOWNLOADS, gzippedKilobytes } from "../bench/sizes.ts";

const BUDGETS = { engine: 255, page: 392 };

for (const name of ["engine", "page"] as const) {
  test(`the ${name} gzips to at most ${BUDGETS[name]} kB`, () => {
    const size = gzippedKilobytes(DOWNLOADS[name]);
    assert.ok(size <= BUDGETS[name], `it is ${size} kB`);
  });
}
