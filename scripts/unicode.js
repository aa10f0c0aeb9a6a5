// npm run unicode: asks the ten real CPythons about characters, and writes unicode.def and
// character_names.json in core/catalog/.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpython, VERSIONS } from "./lib/cpython.js";

const CATALOG = new URL("../core/catalog/", import.meta.url);
const PAST_THE_TABLE = 0x20000;

/**
 * The version from which a character is assigned, and its class since then.
 * @param {string[]} classes one for each version
 */
function describe(classes) {
  const age = classes.findIndex((name) => name !== "UNASSIGNED");
  if (age < 0) return "0, CONTROL";
  const since = new Set(classes.slice(age));
  if (since.size === 1) return `${age}, ${classes[age]}`;
  const isAlwaysPrinted = ["UNKNOWN", "CONTROL", "SPACE"].every((name) => !since.has(name));
  return `${age}, ${isAlwaysPrinted ? "VISIBLE" : "UNKNOWN"}`;
}

/** @type {Record<number, string>[]} */
const answers = VERSIONS.map((version) =>
  JSON.parse(execFileSync(cpython(version), ["unicode_probe.py"], { cwd: CATALOG, encoding: "utf8", maxBuffer: 1e8 })),
);
const lines = ["// Written by scripts/unicode.js from the ten CPythons; read by core/object/unicode.c."];
for (let code = 0, previous = ""; code < PAST_THE_TABLE; code++) {
  const description = describe(answers.map((answer) => answer[code] ?? "UNKNOWN"));
  if (description !== previous) lines.push(`RUN(0x${code.toString(16).toUpperCase()}, ${description})`);
  previous = description;
}
writeFileSync(new URL("unicode.def", CATALOG), `${lines.join("\n")}\n`);

// A character never changes its name, so those that the oldest version knows hold in all.
const names = execFileSync(cpython(String(VERSIONS[0])), ["character_names_probe.py"], { cwd: CATALOG });
writeFileSync(new URL("character_names.json", CATALOG), names);
