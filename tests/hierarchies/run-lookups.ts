// npm run lookups -- [--programs N] [--seed FIRST] [--show SEED]
// Holds the built engine against the ten real CPythons on random lookups, 50 to a program.
import { parseArgs } from "node:util";
import { cpython } from "../../scripts/lib/cpython.js";
import { main } from "../../scripts/lib/process.js";
import { VERSIONS } from "../../wasm-bindings/protocol.ts";
import { engine } from "../engine/harness.ts";
import { generateLookups } from "./generate-lookups.ts";
import { holdLookups } from "./hold-lookups.ts";

const FAULTS_SHOWN = 3;

await main(async () => {
  const { values } = parseArgs({
    options: {
      programs: { type: "string", default: "200" },
      seed: { type: "string", default: "0" },
      show: { type: "string" },
    },
  });
  if (values.show) return console.log(generateLookups(Number(values.show)));
  const count = Number(values.programs);
  for (const [place, python] of VERSIONS.entries()) {
    const seeds = Array.from({ length: count }, (_, index) => Number(values.seed) + place * count + index);
    const { lookups, suppliers, faults } = holdLookups(engine, python, cpython(python), seeds);
    console.log(`${python}: ${lookups} lookups, ${suppliers} suppliers, ${faults.length} faults`);
    for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`  ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
});
