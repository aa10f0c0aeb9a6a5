// Places one column's classes from left to right, with dagre. An arrow to a base several rows up passes each row
// between through a waypoint, which takes room like a thin box. Arrows to one base share their waypoints.

import { layout as dagreLayout, Graph, type OrderConstraint } from "@dagrejs/dagre";
import { append, byId, groupBy, lookUp } from "../collections.ts";
import { largest, pairs, spread } from "../geometry.ts";
import type { Arrow, PlacedBox } from "./diagram.ts";

/** A box or a waypoint. */
export interface Stop {
  id: string;
  row: number;
  width: number;
  /** Of its middle, from the left of the column. */
  x: number;
}

export interface Hierarchy {
  width: number;
  stops: Map<string, Stop>;
  /** For each arrow, the stops after its tail: its waypoints from the bottom up, then the base. */
  ascents: Map<Arrow, Stop[]>;
}

const SPACE = 22;
const BOXES_WORTH_UNTANGLING = 600;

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

/** First base leftmost. Two classes may ask for opposite orders, on which dagre throws: the first to ask has its way. */
function baseOrder(ascents: Hierarchy["ascents"]): OrderConstraint[] {
  const rightOf = new Map<string, string[]>();
  const isLeftOf = (left: string, right: string) => {
    const reached = new Set([left]);
    for (const id of reached) for (const next of rightOf.get(id) ?? []) reached.add(next);
    return reached.has(right);
  };
  for (const ofOneClass of groupBy(ascents, ([arrow]) => arrow.from).values()) {
    for (const [left, right] of pairs(ofOneClass.map(([, ascent]) => (ascent[0] as Stop).id))) {
      if (!isLeftOf(right, left) && !isLeftOf(left, right)) append(rightOf, left, right);
    }
  }
  return [...rightOf].flatMap(([left, rights]) => rights.map((right) => ({ left, right })));
}

function placeWithDagre({ stops, ascents }: Hierarchy): void {
  // Ids hold the user's names, and dagre keeps them as the keys of plain objects, so it gets numbered ones.
  const keys = new Map([...stops.keys()].map((id, index) => [id, `n${index}`]));
  const keyOf = (id: string) => lookUp(keys, id);
  const graph = new Graph().setGraph({ nodesep: SPACE, edgesep: 4 });
  for (const { id, width } of stops.values()) graph.setNode(keyOf(id), { width, height: 1 });
  for (const [arrow, ascent] of ascents) {
    for (const [lower, upper] of pairs([arrow.from, ...ascent.map((stop) => stop.id)])) {
      graph.setEdge(keyOf(upper), keyOf(lower), {});
    }
  }
  const constraints = baseOrder(ascents).map(({ left, right }) => ({ left: keyOf(left), right: keyOf(right) }));
  // A tree has no crossings in the order given, which has the classes that the check is about on the left.
  const keepOrder = constraints.length === 0 || stops.size > BOXES_WORTH_UNTANGLING;
  dagreLayout(graph, { constraints, disableOptimalOrderHeuristic: keepOrder });
  for (const stop of stops.values()) stop.x = graph.node(keyOf(stop.id)).x;
}

/** dagre starts every separate family in its top row, so families that begin lower may have been put in one place. */
function separate(row: Stop[]): void {
  row.sort((a, b) => a.x - b.x);
  const middles = spread(
    row.map(({ x, width }) => ({ wanted: x, size: width })),
    SPACE,
  );
  for (const [index, stop] of row.entries()) stop.x = middles[index] as number;
}

/** Takes the base arrows that point upward within `boxes`, and leaves the others. */
export function placeHierarchy(boxes: PlacedBox[], arrows: readonly Arrow[], rows: Map<string, number>): Hierarchy {
  const stops = byId(boxes.map(({ id, width }) => ({ id, row: lookUp(rows, id), width, x: 0 })));
  const upward = arrows.filter(
    ({ kind, from, to }) =>
      kind === "base" && stops.has(from) && stops.has(to) && lookUp(rows, to) < lookUp(rows, from),
  );
  const hierarchy = { width: 0, stops, ascents: new Map(upward.map((arrow) => [arrow, addWaypoints(stops, arrow)])) };
  if (boxes.length === 0) return hierarchy;

  placeWithDagre(hierarchy);
  const all = [...stops.values()];
  for (const row of groupBy(all, (stop) => stop.row).values()) separate(row);
  const left = all.reduce((least, { x, width }) => Math.min(least, x - width / 2), Infinity);
  for (const stop of all) stop.x -= left;
  return { ...hierarchy, width: largest(all.map(({ x, width }) => x + width / 2)) };
}
