// Replaces the names in a model's has("NAME") and message("NAME") with what the catalog's headers define.
import { Failure } from "../lib/process.js";

const OLDEST_MINOR = 6;
const NEWEST_MINOR = 15;

/**
 * Each difference's versions, as a mask with bit 0 for the oldest.
 * @param {string} definitions The text of the .def files.
 */
export function parseDifferences(definitions) {
  const masks = new Map();
  for (const [, name, first, last] of definitions.matchAll(/^\s*DIFFERENCE\(\s*(\w+),\s*(\d+),\s*(\d+)\s*\)/gm)) {
    const upToLast = 2 ** (Math.min(Number(last), NEWEST_MINOR) + 1) - 2 ** Number(first);
    masks.set(name, String(upToLast >> OLDEST_MINOR));
  }
  return masks;
}

/**
 * Each message as one Python literal, with SINCE(n) as the byte 1 and the letter that is n after "A".
 * @param {string} headers The text of the message headers.
 */
export function parseMessages(headers) {
  const definitions = headers.replace(/\\\r?\n/g, " ").matchAll(/^#define MSG_(\w+)(.*)/gm);
  const bodies = new Map([...definitions].map(([, name = "", body = ""]) => [name, body]));
  /** @type {(body: string) => string} */
  const expand = (body) =>
    [...body.matchAll(/"((?:\\.|[^\\"])*)"|SINCE\(\s*(\d+)\)|MSG_(\w+)|\/\/.*|\/\*.*?\*\//g)]
      .map(([, text, minor, other]) => {
        if (minor) return `\\x01${String.fromCharCode(65 + Number(minor))}`;
        return other ? expand(bodies.get(other) ?? "") : (text ?? "");
      })
      .join("");
  return new Map([...bodies].map(([name, body]) => [name, `"${expand(body)}"`]));
}

/**
 * @param {string} source A model, already shrunk.
 * @param {{ has: Map<string, string>, message: Map<string, string> }} tables
 * @param {string} path
 */
export function inlineConstants(source, tables, path) {
  return source.replace(/(?<![\w.])(has|message)\(["']([^"']*)["'](.)/g, (call, table, name, next) => {
    const value = tables[/** @type {"has" | "message"} */ (table)].get(name);
    if (value === undefined) throw new Failure(`${path}: ${table}("${name}") names nothing in core/catalog/.`);
    if (!",)".includes(next)) throw new Failure(`${path}: ${call}... must be given one literal name.`);
    return `${table}(${value}${next}`;
  });
}
