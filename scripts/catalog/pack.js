// Packs the catalog into the bytes that core/catalog/catalog.c reads. The format is described there.
import { versionsOf } from "./data.js";

/**
 * @typedef {import("./data.js").Class} Class
 * @typedef {import("./data.js").Entry} Entry
 */

/** In the order of EntryKind and Convention in catalog.h. */
const KINDS = [
  ...["value", "none", "method", "class_method", "static_method", "slot_wrapper", "getset", "member"],
  ...["readonly_member", "function", "native_type"],
];
const CONVENTIONS = ["keywords", "positional", "nothing", "one"];

/** A string that is used fewer times than this is spelled out in place, which gzip rewards. */
const SHARED_FROM_USES = 5;

/**
 * Seven bits to a byte, lowest first; the top bit says that more follow.
 * @param {number} value
 * @returns {number[]}
 */
const number = (value) => (value >>> 7 ? [(value & 0x7f) | 0x80, ...number(value >>> 7)] : [value]);

/** @param {string} text */
const spelled = (text) => [...Buffer.from(text), 0];

/** @param {number[]} bytes */
const sized = (bytes) => [...number(bytes.length), ...bytes];

/**
 * The values that occur often enough, commonest first, each with its position.
 * @template T
 * @param {T[]} values
 * @param {number} least
 */
function ranks(values, least) {
  /** @type {Map<T, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count >= least).sort((a, b) => b[1] - a[1]);
  return new Map(common.map(([value], rank) => [value, rank]));
}

/** @param {Entry} entry */
const tagOf = ({ versions, kind, detail, isUnexported }) =>
  versions |
  (KINDS.indexOf(kind) << 10) |
  (Math.max(0, CONVENTIONS.indexOf(detail)) << 14) |
  (isUnexported ? 1 << 16 : 0);

/** @param {Class} each */
const lastName = (each) => String((each.tpName ?? each.qualname).split(".").at(-1));

/**
 * @param {Class[]} classes
 * @param {import("./select.js").Module[]} modules
 */
export function pack(classes, modules) {
  const sorted = classes.toSorted((a, b) => Buffer.compare(Buffer.from(lastName(a)), Buffer.from(lastName(b))));
  const ids = new Map(sorted.map(({ key }, index) => [key, index + 1]));
  const entries = [...classes, ...modules].flatMap(({ names }) => names);
  const tags = ranks(entries.map(tagOf), 1);
  const texts = [...entries.map(({ name }) => name), ...classes.map(({ module }) => module)];
  const shared = ranks(texts, SHARED_FROM_USES);

  /** @param {string} key */
  const id = (key) => number(Number(ids.get(key)));
  /** @param {string} text */
  const string = (text) => (shared.has(text) ? number(Number(shared.get(text)) + 1) : [0, ...spelled(text)]);
  /** @param {Entry[]} list */
  const names = (list) => [
    ...list.flatMap((entry) => [
      ...number(Number(tags.get(tagOf(entry))) + 1),
      ...string(entry.name),
      ...(entry.kind === "native_type" ? id(entry.detail) : []),
    ]),
    0,
  ];
  /** @type {<T>(list: { versions: number, values: T[] }[], encode: (value: T) => number[]) => number[]} */
  const variants = (list, encode) => [
    ...list.flatMap(({ versions, values }) => [...number(versions), ...sized(values.flatMap(encode))]),
    0,
  ];
  /** @param {Class} each */
  const classRecord = (each) => [
    ...spelled(each.tpName ?? each.qualname),
    ...number(each.versions),
    each.tpName ? 1 : 0,
    ...string(each.module),
    ...variants(each.ancestry, id),
    ...variants(each.layout, number),
    ...names(each.names),
  ];
  const moduleRecords = modules.map((each) => [
    ...spelled(each.name),
    ...number(versionsOf(each.names)),
    each.omits,
    ...names(each.names),
  ]);
  return {
    tags: [...tags.keys()],
    stringCount: shared.size,
    bytes: [...[...shared.keys()].flatMap(spelled), ...[...sorted.map(classRecord), ...moduleRecords].flatMap(sized)],
  };
}
