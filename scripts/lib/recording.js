// What the ten real CPythons do with a program.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { cpython, RELEASES, VERSIONS } from "./cpython.js";
import { cache } from "./paths.js";

/** @typedef {import("./cases.js").Recorded} Recorded */

const RUNNER = readFileSync(join(import.meta.dirname, "outcome.py"), "utf8");

/**
 * Splits a scenario at its `# file:` lines. Each file is padded, so that its line numbers stay those of the whole.
 * @param {string} source
 * @param {string} folder
 */
function writeScenario(source, folder) {
  const [first = "", ...others] = source.split(/^(?=# file: )/m);
  const parts = first.startsWith("# file: ") ? ["", first, ...others] : [first, ...others];
  let linesBefore = 0;
  for (const part of parts) {
    const text = "\n".repeat(linesBefore) + part;
    linesBefore += part.split("\n").length - 1;
    const name = /^# file: ([\w/]+\.py)/.exec(part)?.[1];
    const path = join(folder, "scenario", name ?? "main.py");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    const isMain = /^\s*[^#\s]/m.test(parts[0] ?? "") ? part === parts[0] : part === parts.at(-1);
    if (isMain) writeFileSync(join(folder, "entry"), text);
  }
}

/**
 * @param {string} version
 * @param {string} folder
 * @param {string} hashSeed
 */
async function outcome(version, folder, hashSeed) {
  const env = { ...process.env, PYTHONHASHSEED: hashSeed, PYTHONIOENCODING: "utf-8" };
  const args = ["-s", "-c", RUNNER, join(folder, "entry"), join(folder, "scenario")];
  const options = { env, timeout: 60_000, maxBuffer: 2 ** 26 };
  const { stdout, stderr } = await promisify(execFile)(cpython(version), args, options);
  return JSON.stringify({ stdout, error: JSON.parse(/^@uncaught (.*)/m.exec(stderr)?.[1] ?? "null") });
}

/** @param {string} folder */
async function outcomesByVersion(folder) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const version of VERSIONS) {
    const first = await outcome(version, folder, "1");
    if (first === (await outcome(version, folder, "2"))) groups.set(first, [...(groups.get(first) ?? []), version]);
  }
  return [...groups].map(([result, versions]) => ({ versions, ...JSON.parse(result) }));
}

/**
 * One entry for each distinct outcome; a version in which two runs disagree is left out. Results are cached by content.
 * @param {string} source
 * @returns {Promise<Recorded[]>}
 */
export async function record(source) {
  const key = createHash("sha256").update(`${RELEASES}${RUNNER}${source}`).digest("hex");
  const cached = join(cache, "recorded", key);
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "typelens-"));
  writeScenario(source, folder);
  const recorded = await outcomesByVersion(folder).finally(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(cached), { recursive: true });
  writeFileSync(cached, JSON.stringify(recorded));
  return recorded;
}
