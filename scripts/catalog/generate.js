// npm run catalog: asks the ten real CPythons what exists, and writes core/catalog/catalog.json.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpython, VERSIONS } from "../lib/cpython.js";
import { read } from "../lib/paths.js";
import { main } from "../lib/process.js";
import { CATALOG_FILE } from "./data.js";

/** @typedef {[versions: number, name: string]} Row */

/**
 * Adds one version's names to the rows, so that each version reads them in its own order. A name that moved
 * gets a second row; a longest common subsequence keeps those few.
 * @param {Row[]} rows
 * @param {string[]} names
 * @param {number} bit
 */
function mergeInOrder(rows, names, bit) {
  const common = Array.from({ length: rows.length + 1 }, () => new Uint16Array(names.length + 1));
  /** @type {(row: number, name: number) => number} */
  const from = (row, name) => common[row]?.[name] ?? -1;
  for (let row = rows.length - 1; row >= 0; row--) {
    for (let name = names.length - 1; name >= 0; name--) {
      const matched = rows[row]?.[1] === names[name] ? from(row + 1, name + 1) + 1 : 0;
      common[row]?.fill(Math.max(matched, from(row + 1, name), from(row, name + 1)), name, name + 1);
    }
  }
  /** @type {Row[]} */
  const merged = [];
  let name = 0;
  for (const [row, [versions, text]] of rows.entries()) {
    while (text !== names[name] && from(row, name + 1) > from(row + 1, name)) merged.push([bit, String(names[name++])]);
    const isShared = text === names[name];
    merged.push([isShared ? versions | bit : versions, text]);
    if (isShared) name++;
  }
  return merged.concat(names.slice(name).map((text) => [bit, text]));
}

/** @param {(string[] | undefined)[]} namesByVersion */
function mergeNames(namesByVersion) {
  /** @type {Row[]} */
  let rows = [];
  for (const [index, names] of namesByVersion.entries()) rows = mergeInOrder(rows, names ?? [], 1 << index);
  return rows.map(([versions, text]) => `${versions.toString(16)} ${text}`);
}

/**
 * Each distinct value, by the versions that have it.
 * @param {unknown[]} valueByVersion
 */
function mergeValues(valueByVersion) {
  const masks = new Map();
  for (const [index, value] of valueByVersion.entries()) {
    if (value) masks.set(JSON.stringify(value), masks.get(JSON.stringify(value)) | (1 << index));
  }
  return [...masks].map(([value, versions]) => [versions.toString(16), ...JSON.parse(value)]);
}

/**
 * @param {string} version
 * @param {string} script
 * @param {string[]} args
 */
function ask(version, script, ...args) {
  const env = { PYTHONHASHSEED: "0", LC_ALL: "C.UTF-8" };
  // Warnings are hidden by the pipe, since -W would import modules of its own.
  const command = ["-s", "-c", read(`core/catalog/${script}`), ...args];
  return execFileSync(cpython(version), command, { env, stdio: "pipe", maxBuffer: 2 ** 26 }).toString();
}

/** @param {string} version */
function probe(version) {
  const answer = JSON.parse(ask(version, "probe.py"));
  // What an import registers shows only in a Python that has imported nothing else.
  const registrars = Object.keys(answer.modules).map((module) => [
    module,
    ask(version, "registrars_probe.py", module).match(/\S+/g) ?? [],
  ]);
  return { ...answer, registrars: Object.fromEntries(registrars) };
}

await main(() => {
  const answers = VERSIONS.map(probe);
  /** @type {(table: string, merge: (entries: any[]) => unknown) => string} One line for each key. */
  const lines = (table, merge) =>
    [...new Set(answers.flatMap((answer) => Object.keys(answer[table])))]
      .sort()
      .map((key) => `"${key}": ${JSON.stringify(merge(answers.map((answer) => answer[table][key])))}`)
      .join(",\n");
  const classes = lines("classes", (entries) => ({
    ancestry: mergeValues(entries.map((entry) => entry?.ancestry)),
    layout: mergeValues(entries.map((entry) => entry?.layout)),
    names: mergeNames(entries.map((entry) => entry?.names)),
  }));
  const tables = { modules: lines("modules", mergeNames), registrars: lines("registrars", mergeNames), classes };
  const text = Object.entries(tables).map(([name, rows]) => `"${name}": {\n${rows}}`);
  writeFileSync(CATALOG_FILE, `{${text.join(",\n")}}\n`);
});
