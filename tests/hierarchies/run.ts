// npm run hierarchies -- [--checks N] [--python 3.N] [--seed FIRST] [--special] [--dist] [--record]
// Holds the engine against the real CPythons on random programs, and prints a shrunk program for each disagreement.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildC } from "../../scripts/lib/cmake.js";
import { cpython, VERSIONS } from "../../scripts/lib/cpython.js";
import { distEngine, nativeEngine, type Runner } from "../../scripts/lib/engines.js";
import { root } from "../../scripts/lib/paths.js";
import { Failure, main } from "../../scripts/lib/process.js";
import * as hierarchies from "./generate.ts";
import { digest, outputOf, RECORDING, SLICE_SEEDS, SPECIAL_RECORDING } from "./slice.ts";
import * as special from "./special.ts";

const BATCH = 20;
const REFUSED_SHARE = 0.02;
const SHOWN_PER_VERSION = 1;

const { countChecks } = hierarchies;
/** `--special` asks about operators and calls of a class, in place of isinstance and issubclass. */
const isSpecial = process.argv.includes("--special");
const { generate, programOf } = isSpecial ? special : hierarchies;

function inCPython(python: string, programs: string[][]): string[] {
  const options = { input: programs.map(programOf).join("\0"), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const args = ["-I", "-W", "ignore", join(import.meta.dirname, "in_cpython.py")];
  return execFileSync(cpython(python), args, options).split("\0");
}

const inEngine = (engine: Runner, python: string, statements: string[]) =>
  engine.run(programOf(statements), python).then(outputOf, (error) => `crashed: ${error.message}\n`);

/** A refusal is no disagreement, if what was printed before it is CPython's. */
function agrees(ours: string, theirs = "") {
  const refusal = ours.search(/^unsupported: /m);
  return refusal < 0 ? ours === theirs : theirs.startsWith(ours.slice(0, refusal));
}

/** Drops every statement that the disagreement does not need. */
async function shrink(engine: Runner, python: string, statements: string[]) {
  let kept = statements;
  for (let at = kept.length - 1; at >= 0; at--) {
    const fewer = kept.filter((_, index) => index !== at);
    if (!agrees(await inEngine(engine, python, fewer), inCPython(python, [fewer])[0])) kept = fewer;
  }
  return `${kept.join("\n")}\n# Engine:\n${await inEngine(engine, python, kept)}# CPython:\n${inCPython(python, [kept])[0]}`;
}

/** Returns whether the version fails. */
async function compareVersion(engine: Runner, python: string, firstSeed: number, wanted: number) {
  const count = { checks: 0, unanswered: 0, programs: 0, faults: 0 };
  while (count.checks < wanted) {
    const programs = Array.from({ length: BATCH }, (_, index) => generate(python, firstSeed + count.programs + index));
    const outputs = inCPython(python, programs);
    for (const [index, statements] of programs.entries()) {
      const seed = firstSeed + count.programs++;
      const ours = await inEngine(engine, python, statements);
      count.checks += countChecks(outputs[index] ?? "");
      if (agrees(ours, outputs[index])) {
        count.unanswered += countChecks(outputs[index] ?? "") - countChecks(ours);
        continue;
      }
      if (count.faults++ >= SHOWN_PER_VERSION) continue;
      console.log(`# ${python}, seed ${seed}, after its prelude:\n${await shrink(engine, python, statements)}`);
    }
  }
  const { checks, unanswered, programs, faults } = count;
  console.log(
    `${python}: ${checks} checks, ${unanswered} lost to refusals; ${faults} of ${programs} programs disagree`,
  );
  return faults > 0 || unanswered > checks * REFUSED_SHARE;
}

function record() {
  const rows = VERSIONS.map((python) => {
    const programs = SLICE_SEEDS.map((seed) => generate(python, seed));
    return [python, inCPython(python, programs).slice(0, -1).map(digest).join(" ")];
  });
  writeFileSync(
    join(root, isSpecial ? SPECIAL_RECORDING : RECORDING),
    `${JSON.stringify(Object.fromEntries(rows), null, 2)}\n`,
  );
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      checks: { type: "string", default: "100000" },
      seed: { type: "string", default: "0" },
      python: { type: "string" },
      special: { type: "boolean" },
      dist: { type: "boolean" },
      record: { type: "boolean" },
    },
  });
  if (values.record) return record();
  const versions = VERSIONS.filter((python) => (values.python ?? python) === python);
  const [wanted, seed] = [Number(values.checks), Number(values.seed)];
  if (versions.length === 0) throw new Failure(`--python takes one of ${VERSIONS.join(", ")}.`);
  if (!(wanted > 0 && Number.isInteger(seed))) throw new Failure("--checks and --seed take whole numbers.");
  const engine = values.dist ? await distEngine() : nativeEngine(buildC("native", "driver"));
  for (const python of versions) {
    if (await compareVersion(engine, python, seed, wanted / versions.length)) process.exitCode = 1;
  }
  engine.close();
});
