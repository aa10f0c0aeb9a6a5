// Random class hierarchies give CPython's answers and call their hooks in CPython's order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { VERSIONS } from "../../scripts/lib/cpython.js";
import { distEngine } from "../../scripts/lib/engines.js";
import { read } from "../../scripts/lib/paths.js";
import { generate, programOf } from "./generate.ts";
import { digest, outputOf, RECORDING, SLICE_SEEDS } from "./slice.ts";

const engine = await distEngine();
const recorded: Record<string, string> = JSON.parse(read(RECORDING));

for (const python of VERSIONS) {
  test(`random hierarchies behave as in CPython ${python}`, async () => {
    const digests = recorded[python]?.split(" ");
    for (const seed of SLICE_SEEDS) {
      const output = outputOf(await engine.run(programOf(generate(python, seed)), python));
      assert.equal(digest(output), digests?.[seed], `See npm run hierarchies -- --python ${python} --seed ${seed}`);
    }
  });
}
