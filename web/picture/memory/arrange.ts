// Places the structs of the memory view, in the graph's three columns where they fit, with their pointers.

import type { Field, Struct } from "../../../wasm-bindings/protocol.ts";
import { wordsIn } from "../../wording/words.ts";
import { append, byId, groupBy, lookUp } from "../collections.ts";
import {
  assignTracks,
  bottom,
  centre,
  largest,
  type Point,
  type Rect,
  right,
  routeThrough,
  type Size,
} from "../geometry.ts";
import { ROLES } from "../layout/diagram.ts";
import type { Scene } from "../scene.ts";
import { type Card, isInHeader, measureCard, type Row, rectOf } from "./card.ts";
import { chooseStructs, type ShownStruct } from "./choose.ts";

export interface Pointer {
  field: Field;
  kind: "type" | "pointer";
  route: Point[];
}

/** The line under a card that shows or hides its other fields. */
export interface Toggle extends Rect {
  struct: Struct;
  /** How many fields it would add; 0 once they are shown. */
  hidden: number;
}

export interface MemoryLayout extends Size {
  cards: Card[];
  toggles: Toggle[];
  pointers: Pointer[];
}

interface Link {
  from: Card;
  row: Row;
  to: Card;
  /** Gutter n is on the right of column n. */
  gutter: number;
}

const MARGIN = 12;
const CARD_SPACE = 14;
const TOGGLE_HEIGHT = 24;
const VERGE = 18;
const TRACK = 8;
/** Two pointers that come into a gutter from opposite sides keep this far apart. */
const CLEAR = 4;

/** A class's tuples go one column to its left. With fewer columns, those on the right are put together. */
function columnsOf(cards: readonly Card[], most: number, { trace }: Scene): Card[][] {
  const nodes = byId(trace.graph.nodes);
  const columnOf = ({ struct: { id, owner } }: Card) =>
    Math.max(0, ROLES.indexOf(nodes.get(owner ?? id)?.role ?? "instance") - Number(owner !== undefined));
  const groups = groupBy(cards, columnOf);
  const all = [...ROLES.keys()].map((index) => groups.get(index)).filter((column) => column !== undefined);
  const columns = all.length > most ? [...all.slice(0, most - 1), all.slice(most - 1).flat()] : all;
  return columns.map((column) => column.sort((a, b) => Number("owner" in a.struct) - Number("owner" in b.struct)));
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

/** Pointers of one look to one struct merge. */
const bundleOf = ({ to, row }: Link) => `${isInHeader(row.field)} ${to.struct.id}`;

/** The pointers of one gutter, which has `column` on its left. Returns them with the gutter's right edge. */
function routeGutter(links: readonly Link[], column: readonly Card[]): { pointers: Pointer[]; edge: number } {
  // A pointer holds the address of a struct's first byte, so it arrives at the top.
  const ends = links.flatMap((link) => [
    { link, card: link.from, y: centre(rectOf(link.from, link.row)).y },
    { link, card: link.to, y: link.to.y + (isInHeader(link.row.field) ? 9 : 20) },
  ]);
  const [onLeft, onRight] = [true, false].map((side) => ends.filter(({ card }) => column.includes(card) === side));
  for (const end of onLeft ?? []) {
    const others = (onRight ?? []).filter(({ link }) => bundleOf(link) !== bundleOf(end.link));
    const isClear = (y: number) => others.every((other) => Math.abs(other.y - y) >= CLEAR);
    end.y = [0, 2, -2, CLEAR, -CLEAR].map((shift) => end.y + shift).find(isClear) ?? end.y;
  }

  const stretches = new Map<string, number[]>();
  for (const { link, y } of ends) append(stretches, bundleOf(link), y);
  const tracks = assignTracks(stretches);
  const left = right(column[0] as Card);
  const edge = left + 2 * VERGE + largest([...tracks.values()]) * TRACK;
  const pointers = [...groupBy(ends, ({ link }) => link)].map(([link, both]): Pointer => {
    const x = left + VERGE + lookUp(tracks, bundleOf(link)) * TRACK;
    const [tail, tip] = both.map(({ card, y }) => ({ x: column.includes(card) ? left : edge, y })) as [Point, Point];
    const { field } = link.row;
    return {
      field,
      kind: isInHeader(field) ? "type" : "pointer",
      route: routeThrough(tail, { x, y: tail.y }, { x, y: tip.y }, tip),
    };
  });
  return { pointers, edge };
}

function arrangeIn(mostColumns: number, shown: readonly ShownStruct[], scene: Scene): MemoryLayout {
  const words = wordsIn(scene.language).picture;
  const byCard = new Map(shown.map((each) => [measureCard(each.struct, words, !each.isUnfolded), each]));
  const cards = [...byCard.keys()];
  const columns = columnsOf(cards, mostColumns, scene);
  const hasToggle = (card: Card) => lookUp(byCard, card).foldable > 0;
  for (const column of columns) {
    const width = largest(column.map((card) => card.width));
    let y = MARGIN;
    for (const card of column) {
      Object.assign(card, { y, width });
      y = bottom(card) + (hasToggle(card) ? TOGGLE_HEIGHT : CARD_SPACE);
    }
  }

  const links = groupBy(linksAmong(columns), ({ gutter }) => gutter);
  const pointers: Pointer[] = [];
  let x = MARGIN;
  for (const [gutter, column] of columns.entries()) {
    for (const card of column) card.x = x;
    const routed = routeGutter(links.get(gutter) ?? [], column);
    pointers.push(...routed.pointers);
    x = routed.edge;
  }
  const toggles = cards.filter(hasToggle).map((card): Toggle => {
    const { struct, foldable, isUnfolded } = lookUp(byCard, card);
    return {
      struct,
      hidden: isUnfolded ? 0 : foldable,
      x: card.x,
      y: bottom(card),
      width: card.width,
      height: TOGGLE_HEIGHT,
    };
  });
  return { cards, toggles, pointers, width: x - TRACK, height: largest([...cards, ...toggles].map(bottom)) + MARGIN };
}

/** In as many columns as fit in `room`. */
export function arrangeMemory(scene: Scene, room: number): MemoryLayout {
  const shown = chooseStructs(scene);
  let columns: number = ROLES.length;
  let layout = arrangeIn(columns, shown, scene);
  while (layout.width > room && columns > 1) layout = arrangeIn(--columns, shown, scene);
  return layout;
}
