// npm run standard-names: asks the ten real CPythons about every standard module, modelled or not, and writes
// core/catalog/standard_names.json. A set of versions is a hexadecimal mask with bit 0 for 3.6.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cpython, VERSIONS } from "../lib/cpython.js";
import { read, root } from "../lib/paths.js";
import { main } from "../lib/process.js";

/** @typedef {Map<string, number>} Words Each word, with the versions of which it is true. */

/** @param {string} version */
function probe(version) {
  const command = ["-s", "-c", read("core/catalog/standard_probe.py")];
  const options = { env: { LC_ALL: "C.UTF-8" }, cwd: tmpdir(), input: "", maxBuffer: 2 ** 26 };
  return execFileSync(cpython(version), command, options).toString().trim().split("\n");
}

/**
 * @param {Words} words
 * @param {string} text
 * @param {number} bit
 */
function addWords(words, text, bit) {
  for (const word of text.match(/\S+/g) ?? []) words.set(word, (words.get(word) ?? 0) | bit);
}

/** @param {Words} words */
function byVersions(words) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const [word, versions] of words) {
    const mask = versions.toString(16);
    groups.set(mask, [...(groups.get(mask) ?? []), word]);
  }
  return [...groups].map(([mask, group]) => `${mask} ${group.join(" ")}`);
}

await main(() => {
  /** @type {Map<string, { traits: Words, names: Words }>} */
  const modules = new Map();
  for (const [index, version] of VERSIONS.entries()) {
    for (const line of probe(version)) {
      const [, name = "", traits = "", names = ""] = /^(\S+)(.*)\|(.*)$/.exec(line) ?? [];
      const module = modules.get(name) ?? { traits: new Map(), names: new Map() };
      addWords(module.traits, `exists ${traits}`, 1 << index);
      addWords(module.names, names, 1 << index);
      modules.set(name, module);
    }
  }
  const rows = [...modules].map(
    ([name, { traits, names }]) =>
      `"${name}": ${JSON.stringify({ traits: byVersions(traits), names: byVersions(names) })}`,
  );
  writeFileSync(join(root, "core/catalog/standard_names.json"), `{\n${rows.sort().join(",\n")}\n}\n`);
});
