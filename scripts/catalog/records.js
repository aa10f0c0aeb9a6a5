// The catalog as the records that core/catalog/catalog.c reads. Their fields are described there.
import { VERSIONS } from "../lib/cpython.js";
import { readCatalog, versionsOf } from "./data.js";
import { select } from "./select.js";

/**
 * @typedef {import("./data.js").Class} Class
 * @typedef {import("./data.js").Entry} Entry
 * @typedef {import("../library/encode.js").Fields} Fields
 * @typedef {import("../library/encode.js").LibraryRecord & { refersTo(): CatalogRecord[] }} CatalogRecord
 * @typedef {{ versions: number, names: Entry[] }} Holder A class or a module.
 */

/** In the order of EntryKind and Convention in catalog.h. */
const KINDS = [
  ...["value", "none", "method", "class_method", "static_method", "slot_wrapper", "getset", "member"],
  ...["readonly_member", "function", "native_type"],
];
const CONVENTIONS = ["keywords", "positional", "nothing", "one"];
export const EVERY_VERSION = 2 ** VERSIONS.length - 1;

/**
 * Nobody asks about a version that the holder lacks, so a mask that reaches the holder's first or last version may
 * run on past it. Masks then repeat far more.
 * @param {number} versions
 * @param {Holder} holder
 */
function widened(versions, holder) {
  const first = holder.versions & -holder.versions;
  const last = 1 << (31 - Math.clz32(holder.versions));
  return versions | (versions & first ? first - 1 : 0) | (versions & last ? EVERY_VERSION & -last : 0);
}

/** @param {Holder} holder */
const tagsOf = (holder) =>
  holder.names.map(
    ({ versions, kind, detail, isUnexported }) =>
      widened(versions, holder) |
      (KINDS.indexOf(kind) << 10) |
      (Math.max(0, CONVENTIONS.indexOf(detail)) << 14) |
      (isUnexported ? 1 << 16 : 0),
  );

/** @param {Class} each */
const lastName = (each) => Buffer.from(String((each.tpName ?? each.qualname).split(".").at(-1)));

/** @typedef {(key: string) => number} IdOf Gives a class's ClassId. */

/**
 * @param {Holder} holder
 * @param {IdOf} idOf
 * @returns {Fields}
 */
export function namesOf(holder, idOf) {
  const tags = tagsOf(holder);
  const runs = holder.names.flatMap(({ name, kind, detail }, at) => [
    ...(tags[at] === tags[at - 1] ? [] : [Number(tags[at])]),
    name,
    ...(kind === "native_type" ? [idOf(detail)] : []),
    ...(tags[at] === tags[at + 1] ? [] : [""]),
  ]);
  return [...runs, 0];
}

/**
 * @template T
 * @param {Holder} holder
 * @param {{ versions: number, values: T[] }[]} list
 * @param {(value: T) => number} toNumber
 * @returns {Fields}
 */
function variants(holder, list, toNumber) {
  const each = list.flatMap(({ versions, values }) => [
    widened(versions, holder),
    values.length,
    ...values.map(toNumber),
  ]);
  return [...each, 0];
}

/**
 * The classes sorted by their last names, and the modules by their names.
 * @param {Set<string>} words Every word in the models.
 * @returns {{ classes: CatalogRecord[], modules: CatalogRecord[] }}
 */
export function catalogRecords(words) {
  const catalog = readCatalog();
  const selected = select(catalog, words);
  const sorted = selected.classes.toSorted((a, b) => Buffer.compare(lastName(a), lastName(b)));
  const ids = new Map(sorted.map(({ key }, index) => [key, index + 1]));
  /** @type {IdOf} */
  const idOf = (key) => Number(ids.get(key));
  /** @type {(keys: string[]) => CatalogRecord[]} */
  const recordsOf = (keys) => keys.flatMap((key) => classes[idOf(key) - 1] ?? []);

  /** @type {CatalogRecord[]} */
  const classes = sorted.map((each) => ({
    name: each.tpName ?? each.qualname,
    module: each.module,
    versions: each.versions,
    isNative: Boolean(each.tpName),
    body: [...variants(each, each.ancestry, idOf), ...variants(each, each.layout, Number), ...namesOf(each, idOf)],
    refersTo: () => recordsOf(each.ancestry.flatMap(({ values }) => values)),
  }));
  const modules = selected.modules.map(({ name, names, omits }) => {
    const versions = versionsOf(names);
    const registrars = catalog.registrars.get(name) ?? [];
    return {
      name,
      versions,
      body: [omits, ...namesOf({ versions, names: registrars }, idOf), ...namesOf({ versions, names }, idOf)],
      refersTo: () => recordsOf(names.filter(({ kind }) => kind === "native_type").map(({ detail }) => detail)),
    };
  });
  return { classes, modules: modules.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}
