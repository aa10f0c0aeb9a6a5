// Reads core/catalog/catalog.json. In it, a set of versions is a hexadecimal mask with bit 0 for 3.6.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../lib/paths.js";

export const CATALOG_FILE = join(root, "core/catalog/catalog.json");

/**
 * @typedef {{ versions: number, name: string, kind: string, detail: string, isUnexported?: boolean }} Entry
 *   `detail` is a C function's calling convention, or a native type's key. In the file, "!" follows a
 *   module's public name that its `__all__` leaves out.
 * @typedef {object} Class
 * @property {string} key
 * @property {string} module
 * @property {string} qualname
 * @property {string | undefined} tpName Only a class written in C has one.
 * @property {number} versions
 * @property {{ versions: number, values: string[] }[]} ancestry The keys of the metaclass and then the bases.
 * @property {{ versions: number, values: number[] }[]} layout Flags, basicsize, itemsize, dictoffset, weakrefoffset.
 * @property {Entry[]} names
 */

/**
 * @param {string} row
 * @returns {Entry}
 */
function parseEntry(row) {
  const [versions = "", name = "", kind = "value", ...detail] = row.split(" ");
  const facts = { name: name.replace("!", ""), isUnexported: name.endsWith("!"), kind, detail: detail.join(" ") };
  return { versions: Number.parseInt(versions, 16), ...facts };
}

/** @param {[string, ...any[]]} row */
const parseVariant = ([versions, ...values]) => ({ versions: Number.parseInt(versions, 16), values });

/** @param {{ versions: number }[]} rows */
export const versionsOf = (rows) => rows.reduce((all, { versions }) => all | versions, 0);

/** @param {Record<string, string[]>} table */
const parseNames = (table) => new Map(Object.entries(table).map(([name, rows]) => [name, rows.map(parseEntry)]));

/**
 * `registrars` has, for each module, the modules that register a class with an ABC when it is imported.
 * @returns {{ modules: Map<string, Entry[]>, registrars: Map<string, Entry[]>, classes: Map<string, Class> }}
 */
export function readCatalog() {
  const data = JSON.parse(readFileSync(CATALOG_FILE, "utf8"));
  const classes = new Map();
  for (const [key, row] of Object.entries(data.classes)) {
    const [module, qualname, ...tpName] = key.split(" ");
    const [ancestry, layout] = [row.ancestry.map(parseVariant), row.layout.map(parseVariant)];
    const facts = { versions: versionsOf(layout), ancestry, layout, names: row.names.map(parseEntry) };
    classes.set(key, { key, module, qualname, tpName: tpName.join(" ") || undefined, ...facts });
  }
  return { modules: parseNames(data.modules), registrars: parseNames(data.registrars), classes };
}
