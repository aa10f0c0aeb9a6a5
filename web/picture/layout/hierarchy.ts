// Places one column's classes from left to right. An arrow to a base several rows up passes each row
// between through a waypoint, which takes room like a thin box. Arrows to one base share their waypoints.

import { append, byId, groupBy, lookUp } from "../collections.ts";
import { largest, pairs } from "../geometry.ts";
import type { Arrow, PlacedBox } from "./diagram.ts";
import { type Hop, type LeftOf, type Stop, untangle } from "./untangle.ts";

export interface Hierarchy {
  width: number;
  stops: Map<string, Stop>;
  hops: Hop[];
  /** For each arrow, the stops after its tail: its waypoints from the bottom up, then the base. */
  ascents: Map<Arrow, Stop[]>;
}

function addWaypoints(stops: Map<string, Stop>, { from, to }: Arrow): Stop[] {
  const base = lookUp(stops, to);
  const ascent: Stop[] = [];
  for (let row = lookUp(stops, from).row - 1; row > base.row; row--) {
    const id = `${row} below ${to}`;
    if (!stops.has(id)) stops.set(id, { id, row, width: 0, x: 0 });
    ascent.push(lookUp(stops, id));
  }
  return [...ascent, base];
}

/** First base leftmost. Two classes may ask for opposite orders: the first to ask has its way. */
function baseOrder(ascents: Hierarchy["ascents"]): LeftOf {
  const leftOf = new Map<Stop, Stop[]>();
  const isLeftOf = (left: Stop, right: Stop) => {
    const reached = new Set([right]);
    for (const stop of reached) for (const next of leftOf.get(stop) ?? []) reached.add(next);
    return reached.has(left);
  };
  for (const ofOneClass of groupBy(ascents, ([arrow]) => arrow.from).values()) {
    for (const [left, right] of pairs(ofOneClass.map(([, ascent]) => ascent[0] as Stop))) {
      if (!isLeftOf(right, left) && !isLeftOf(left, right)) append(leftOf, right, left);
    }
  }
  return leftOf;
}

/** Each once, however many arrows share it. */
function hopsOf(stops: Map<string, Stop>, ascents: Hierarchy["ascents"]): Hop[] {
  const all = [...ascents].flatMap(([{ from }, ascent]) => pairs([lookUp(stops, from), ...ascent]));
  return [...groupBy(all, ([lower]) => lower)].flatMap(([lower, own]) =>
    [...new Set(own.map(([, upper]) => upper))].map((upper) => ({ lower, upper })),
  );
}

/** Takes the base arrows that point upward within `boxes`, and leaves the others. */
export function placeHierarchy(boxes: PlacedBox[], arrows: readonly Arrow[], rows: Map<string, number>): Hierarchy {
  const stops = byId(boxes.map(({ id, width }) => ({ id, row: lookUp(rows, id), width, x: 0 })));
  const upward = arrows.filter(
    ({ kind, from, to }) =>
      kind === "base" && stops.has(from) && stops.has(to) && lookUp(rows, to) < lookUp(rows, from),
  );
  const ascents = new Map(upward.map((arrow) => [arrow, addWaypoints(stops, arrow)]));
  const hops = hopsOf(stops, ascents);
  const all = [...stops.values()].sort((a, b) => a.row - b.row);
  untangle([...groupBy(all, (stop) => stop.row).values()], hops, baseOrder(ascents));

  const left = all.reduce((least, { x, width }) => Math.min(least, x - width / 2), Infinity);
  for (const stop of all) stop.x -= left;
  return { stops, hops, ascents, width: largest(all.map(({ x, width }) => x + width / 2)) };
}
