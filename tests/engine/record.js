// node tests/engine/record.js [layouts] [hooks]: writes those files of recorded/ from the ten CPythons.
// The layouts need a C compiler.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cpython, VERSIONS } from "../../scripts/lib/cpython.js";
import { LIBRARY_CHECKS } from "./library-checks.js";

/**
 * @param {string} version
 * @param {string} script
 * @param {string[]} args
 */
function output(version, script, ...args) {
  const options = { env: { ...process.env, PYTHONHASHSEED: "1" } };
  return execFileSync(cpython(version), ["-s", join(import.meta.dirname, script), ...args], options)
    .toString()
    .trim();
}

/**
 * The versions that can run a program, by the hooks that they call.
 * @param {string} source
 */
function versionsByHooks(source) {
  /** @type {Record<string, string[]>} */
  const groups = {};
  for (const version of VERSIONS) {
    const [reached, ...hooks] = output(version, "record_hooks.py", source).split("\n");
    const key = hooks.join("; ");
    if (reached) groups[key] = [...(groups[key] ?? []), version];
  }
  return groups;
}

/** @type {Record<string, () => string[]>} */
const ROWS = {
  layouts: () => VERSIONS.map((version) => `"${version}": ${output(version, "record_layouts.py")}`),
  hooks: () => LIBRARY_CHECKS.map((source) => `${JSON.stringify(source)}: ${JSON.stringify(versionsByHooks(source))}`),
};

const asked = process.argv.slice(2);
for (const [name, rows] of Object.entries(ROWS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  writeFileSync(join(import.meta.dirname, "recorded", `${name}.json`), `{\n${rows().join(",\n")}\n}\n`);
}
