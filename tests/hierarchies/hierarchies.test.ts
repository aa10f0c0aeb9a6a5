// Random class hierarchies give CPython's answers and call their hooks in CPython's order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { VERSIONS } from "../../scripts/lib/cpython.js";
import { distEngine } from "../../scripts/lib/engines.js";
import { read } from "../../scripts/lib/paths.js";
import * as hierarchies from "./generate.ts";
import { digest, outputOf, RECORDING, SLICE_SEEDS, SPECIAL_RECORDING } from "./slice.ts";
import * as special from "./special.ts";

const engine = await distEngine();
const FAMILIES = [
  { name: "hierarchies", ...hierarchies, recording: RECORDING, option: "" },
  { name: "operators and calls", ...special, recording: SPECIAL_RECORDING, option: " --special" },
];

for (const { name, generate, programOf, recording, option } of FAMILIES) {
  const recorded: Record<string, string> = JSON.parse(read(recording));
  for (const python of VERSIONS) {
    test(`random ${name} behave as in CPython ${python}`, async () => {
      const digests = recorded[python]?.split(" ");
      for (const seed of SLICE_SEEDS) {
        const output = outputOf(await engine.run(programOf(generate(python, seed)), python));
        const advice = `See npm run hierarchies --${option} --python ${python} --seed ${seed}`;
        assert.equal(digest(output), digests?.[seed], advice);
      }
    });
  }
}
