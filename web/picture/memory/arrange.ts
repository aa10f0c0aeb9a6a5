// Chooses the structs for the memory view and places them, in the graph's three columns, with their pointers.

import type { Field, Struct } from "../../../wasm-bindings/protocol.ts";
import { wordsIn } from "../../wording/words.ts";
import { append, byId, groupBy, lookUp } from "../collections.ts";
import { assignTracks, bottom, centre, largest, type Point, right, routeThrough, type Size } from "../geometry.ts";
import { ROLES } from "../layout/diagram.ts";
import type { Scene } from "../scene.ts";
import { type Card, isInHeader, measureCard, type Row, rectOf } from "./card.ts";

export interface Pointer {
  field: Field;
  kind: "type" | "pointer";
  route: Point[];
}

export interface MemoryLayout extends Size {
  cards: Card[];
  pointers: Pointer[];
}

interface Link {
  from: Card;
  row: Row;
  to: Card;
  /** Gutter n is on the right of column n. */
  gutter: number;
}

/** Each struct is large, so no more are drawn. Choosing a pointer's value leads on to the others. */
const MOST_STRUCTS = 14;
const MARGIN = 12;
const CARD_SPACE = 18;
const VERGE = 14;
const TRACK = 7;

/** The object in focus and its types; what its class's pointers lead to; and whatever the steps read. */
function chooseStructs(scene: Scene): Struct[] {
  const { memory, graph, focus, steps } = scene.trace;
  const structs = byId(memory);
  const pointee = (struct: Struct | undefined, name: string) =>
    structs.get(struct?.fields.find((field) => field.name === name)?.to ?? "");
  const firstInstance = graph.nodes.find(({ role }) => role === "instance")?.id;
  const start = structs.get(scene.focus ?? "") ?? structs.get(focus?.subject?.node ?? firstInstance ?? "") ?? memory[0];

  const chosen = new Set([start]);
  for (const struct of chosen) chosen.add(pointee(struct, "ob_type"));
  const firstClass = [...chosen].find((struct) => pointee(struct, "tp_mro"));
  for (const name of ["tp_base", "tp_bases", "tp_mro"]) chosen.add(pointee(firstClass, name));
  for (const { step } of scene.layout.beats) {
    for (const { struct } of steps[step]?.fields ?? []) chosen.add(structs.get(struct));
  }
  return [...chosen].filter((struct) => struct !== undefined).slice(0, MOST_STRUCTS);
}

/** Stacks the cards in columns of one width each, all still at x = 0. A class's tuples go one column to its left. */
function stack(cards: readonly Card[], { trace }: Scene): Card[][] {
  const nodes = byId(trace.graph.nodes);
  const columnOf = ({ struct: { id, owner } }: Card) =>
    Math.max(0, ROLES.indexOf(nodes.get(owner ?? id)?.role ?? "instance") - Number(owner !== undefined));
  const groups = groupBy(cards, columnOf);
  const columns = [...ROLES.keys()].map((index) => groups.get(index)).filter((column) => column !== undefined);
  for (const column of columns) {
    const width = largest(column.map((card) => card.width));
    let y = MARGIN;
    for (const card of column.sort((a, b) => Number("owner" in a.struct) - Number("owner" in b.struct))) {
      Object.assign(card, { y, width });
      y = bottom(card) + CARD_SPACE;
    }
  }
  return columns;
}

/** The pointers that need only one gutter. Any other shows its value alone. */
function linksAmong(columns: readonly Card[][]): Link[] {
  const places = new Map(columns.flatMap((cards, column) => cards.map((card) => [card.struct.id, { card, column }])));
  return [...places.values()].flatMap(({ card: from, column }) =>
    from.rows.flatMap((row) => {
      const target = places.get(row.field.to ?? "");
      if (!target || Math.abs(target.column - column) > 1) return [];
      return [{ from, row, to: target.card, gutter: Math.min(column, target.column) }];
    }),
  );
}

const tailLevel = ({ from, row }: Link) => centre(rectOf(from, row)).y;
/** A pointer holds the address of a struct's first byte, so it arrives at the top. */
const tipLevel = ({ to, row }: Link) => to.y + (isInHeader(row.field) ? 11 : 26);
/** Pointers of one look to one struct merge. */
const bundleOf = ({ to, row }: Link) => `${isInHeader(row.field)} ${to.struct.id}`;

export function arrangeMemory(scene: Scene): MemoryLayout {
  const cards = chooseStructs(scene).map((struct) => measureCard(struct, wordsIn(scene.language).picture));
  const columns = stack(cards, scene);
  const links = linksAmong(columns);

  const trackOf = new Map<Link, number>();
  let x = MARGIN;
  for (const [gutter, column] of columns.entries()) {
    for (const card of column) card.x = x;
    const here = links.filter((link) => link.gutter === gutter);
    const stretches = new Map<string, number[]>();
    for (const link of here) for (const level of [tailLevel, tipLevel]) append(stretches, bundleOf(link), level(link));
    const tracks = assignTracks(stretches);
    const firstTrack = right(column[0] as Card) + VERGE + 4;
    for (const link of here) trackOf.set(link, firstTrack + lookUp(tracks, bundleOf(link)) * TRACK);
    x = firstTrack + largest([...tracks.values()]) * TRACK + VERGE + 4;
  }

  const pointers = links.map((link): Pointer => {
    const track = lookUp(trackOf, link);
    const sideOf = (card: Card) => (card.x < track ? right(card) : card.x);
    const [tail, tip] = [tailLevel(link), tipLevel(link)];
    const corners = [
      { x: sideOf(link.from), y: tail },
      { x: track, y: tail },
      { x: track, y: tip },
      { x: sideOf(link.to), y: tip },
    ];
    const { field } = link.row;
    return { field, kind: isInHeader(field) ? "type" : "pointer", route: routeThrough(...corners) };
  });
  return { cards, pointers, width: x - TRACK, height: largest(cards.map(bottom)) + MARGIN };
}
