// Holds an engine against what real CPython did with the programs of a case folder.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Failure } from "./process.js";

/**
 * @typedef {import("./engines.js").Run} Run
 * @typedef {{ stdout: string, error: import("./engines.js").RunError | null }} Outcome
 * @typedef {Outcome & { versions: string[] }} Recorded
 * @typedef {{ name: string, source: string, pasted: boolean, recorded: Recorded[] }} Case
 * @typedef {["same" | "refused" | "wrong" | "crashed", string?]} Verdict
 */

/** Only the type and line of these errors must be CPython's. */
const FREELY_WORDED = new Set(["SyntaxError", "IndentationError", "TabError", "ImportError", "RecursionError"]);
const REFUSALS = "refusals.txt";

/**
 * The cases of a folder, or the one case of a file. Where NAME.txt stands beside NAME.py, it is the same program as
 * people paste it, and it is what is run.
 * @param {string} path
 * @returns {Case[]}
 */
export function readCases(path) {
  const only = path.endsWith(".py") ? basename(path) : undefined;
  const folder = only ? dirname(path) : path;
  const file = join(folder, "expected.json");
  const expected = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const names = Object.keys(expected).filter((name) => (only ?? name) === name);
  if (names.length === 0) throw new Failure(`${path} has not been recorded.`);
  return names.map((name) => {
    const twin = join(folder, name.replace(/\.py$/, ".txt"));
    const pasted = existsSync(twin);
    return { name, pasted, source: readFileSync(pasted ? twin : join(folder, name), "utf8"), recorded: expected[name] };
  });
}

/**
 * The refusals that are expected in a folder, as `compare` words them.
 * @param {string} folder
 */
export function readRefusals(folder) {
  const file = join(folder, REFUSALS);
  return existsSync(file) ? readFileSync(file, "utf8").trimEnd().split("\n") : [];
}

/**
 * @param {string} folder
 * @param {string[]} refusals
 */
export function writeRefusals(folder, refusals) {
  const file = join(folder, REFUSALS);
  if (refusals.length > 0) writeFileSync(file, `${refusals.join("\n")}\n`);
  else rmSync(file, { force: true });
}

/**
 * @param {Run} got
 * @param {Outcome} want
 */
function firstDifference(got, want) {
  const [ours, theirs] = [got.stdout.split("\n"), want.stdout.split("\n")];
  const differing = ours.findIndex((line, index) => line !== theirs[index]);
  const at = differing < 0 ? ours.length : differing;
  const ending = got.error ? `; ended at line ${got.error.line} with ${got.error.type}: ${got.error.message}` : "";
  return `output line ${at + 1}: ${JSON.stringify(ours[at])}, CPython ${JSON.stringify(theirs[at])}${ending}`;
}

/**
 * A refusal is honest only if it names its cause, and what was printed before it is what CPython prints.
 * @param {Run} got
 * @param {Outcome} want
 * @param {boolean} pasted
 * @returns {Verdict}
 */
export function judge(got, want, pasted) {
  if (got.status === "unsupported" || got.status === "limit") {
    if (!got.error?.message) return ["wrong", "a refusal that names nothing"];
    if (!want.stdout.startsWith(got.stdout)) return ["wrong", firstDifference(got, want)];
    return ["refused", `line ${got.error.line}: ${got.error.message}`];
  }
  if (got.stdout !== want.stdout) return ["wrong", firstDifference(got, want)];
  const agrees =
    got.error?.type === want.error?.type &&
    (FREELY_WORDED.has(want.error?.type ?? "") || got.error?.message === want.error?.message) &&
    (pasted || got.error?.line === want.error?.line);
  if (!agrees) return ["wrong", `error ${JSON.stringify(got.error)}, CPython ${JSON.stringify(want.error)}`];
  return got.status === (want.error ? "exception" : "ok") ? ["same"] : ["wrong", `status ${got.status}`];
}

/**
 * Runs the cases in every recorded version, or in the one given.
 * @param {import("./engines.js").Runner} engine
 * @param {Case[]} cases
 * @param {string} [onlyVersion]
 */
export async function compare(engine, cases, onlyVersion) {
  const count = { same: 0, refused: 0, wrong: 0, crashed: 0 };
  const faults = [];
  for (const { name, source, pasted, recorded } of cases) {
    /** @type {Map<string, string[]>} */
    const versionsByFault = new Map();
    for (const want of recorded) {
      for (const python of want.versions.filter((version) => (onlyVersion ?? version) === version)) {
        const [verdict, why] = await engine.run(source, python).then(
          (got) => judge(got, want, pasted),
          (error) => /** @type {Verdict} */ (["crashed", error.message]),
        );
        count[verdict]++;
        const fault = `${verdict}: ${why}`;
        if (verdict !== "same") versionsByFault.set(fault, [...(versionsByFault.get(fault) ?? []), python]);
      }
    }
    for (const [fault, versions] of versionsByFault) faults.push(`${name} [${versions}] ${fault}`);
  }
  const { same, refused, wrong, crashed } = count;
  const total = same + refused + wrong + crashed;
  const percent = total && (100 * same) / total;
  const summary = `${same} of ${total} same (${percent.toFixed(1)}%), ${refused} refused, ${wrong} wrong, ${crashed} crashed`;
  return { isSound: total > 0 && wrong + crashed === 0, faults, summary };
}
