// Chooses the part of the catalog that the engine carries. What is left out is refused, never answered wrongly.

/**
 * @typedef {import("./data.js").Class} Class
 * @typedef {import("./data.js").Entry} Entry
 * @typedef {{ name: string, names: Entry[], omits: number }} Module `omits` is 1 if private names are left out.
 */

/** Modules that list every name. The others leave out the private names that no model mentions. */
const COMPLETE = /^(builtins|abc|collections\.abc|datetime|numbers|operator|types)$/;

/** Modules that are mostly about something other than types. What no model mentions is only named, and not described. */
const PERIPHERAL = /^(decimal|importlib.*|inspect|os|pathlib|sys|threading|unittest|warnings)$/;

/** Programs can meet the C types of these modules without naming them. */
const HIDDEN_TYPE_MODULES = /^(_abc|builtins|_?collections|array|itertools|string\.templatelib|typing|weakref)$/;

/**
 * @param {string} name
 * @param {Entry[]} entries
 * @param {Set<string>} words
 * @returns {Module}
 */
function selectNames(name, entries, words) {
  const listed = entries.filter((entry) => words.has(entry.name) || COMPLETE.test(name) || !/^_[^_]/.test(entry.name));
  const names = listed.map((entry) => {
    const isOnlyNamed = PERIPHERAL.test(name) && !words.has(entry.name);
    return isOnlyNamed ? { ...entry, kind: "value", detail: "" } : entry;
  });
  return { name, names, omits: Number(names.length < entries.length) };
}

/**
 * A model's class statement gives a Python class its bases, its sizes and the kinds of its members.
 * @param {Class} found
 * @returns {Class}
 */
function namesOnly(found) {
  const names = found.names.map((entry) => (entry.kind === "none" ? entry : { ...entry, kind: "value", detail: "" }));
  return { ...found, ancestry: [], layout: [], names };
}

/**
 * @param {ReturnType<typeof import("./data.js").readCatalog>} catalog
 * @param {Set<string>} words Every identifier in the models. A Python class that none of them names cannot be made.
 */
export function select(catalog, words) {
  const modules = [...catalog.modules].map(([name, entries]) => selectNames(name, entries, words));
  const keys = new Set(
    modules.flatMap(({ names }) => names.filter(({ kind }) => kind === "native_type").map(({ detail }) => detail)),
  );
  for (const { key, module, qualname, tpName } of catalog.classes.values()) {
    const isNamed = qualname.split(".").every((part) => words.has(part));
    if (isNamed || (tpName && HIDDEN_TYPE_MODULES.test(module))) keys.add(key);
  }
  /** @type {Class[]} */
  const classes = [];
  for (const key of keys) {
    const found = /** @type {Class} */ (catalog.classes.get(key));
    const kept = found.tpName ? found : namesOnly(found);
    classes.push(kept);
    for (const parent of kept.ancestry.flatMap(({ values }) => values)) keys.add(parent);
  }
  return { modules, classes };
}
