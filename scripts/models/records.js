// The models of core/lib/ as the records that core/catalog/models.c reads.
import { filesUnder, read } from "../lib/paths.js";
import { Failure } from "../lib/process.js";
import { inlineConstants, parseDifferences, parseMessages } from "./constants.js";
import { readModels } from "./read.js";
import { markOperands } from "./refusals.js";

/** @typedef {import("../library/encode.js").LibraryRecord & { path: string, source: string }} ModelRecord */

/** @param {RegExp} pattern */
const readAll = (pattern) => filesUnder("core/catalog", pattern).map(read).join("\n");

/**
 * Every word in some models, those inside strings included.
 * @param {{ source: string }[]} models
 */
export const wordsIn = (models) => new Set(models.flatMap(({ source }) => source.match(/\w+/g) ?? []));

/** @returns {ModelRecord[]} Sorted by name. */
export function modelRecords() {
  const tables = { has: parseDifferences(readAll(/\.def$/)), message: parseMessages(readAll(/\/messages\/.*\.h$/)) };
  const models = readModels().sort((a, b) => (a.name < b.name ? -1 : 1));
  return models.map(({ path, name, source }, index) => {
    if (name === models[index - 1]?.name) throw new Failure(`${path}: another model is also named ${name}.`);
    const body = [markOperands(inlineConstants(source, tables, path))];
    return { name, path, source, isPackage: path.endsWith("/__init__.py"), body };
  });
}
