// Places one column's classes from left to right, with dagre. An arrow to a base several rows up passes each row
// between through a waypoint, which takes room like a thin box. Arrows to one base share their waypoints.

import { layout as dagreLayout, Graph } from "@dagrejs/dagre";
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
/** dagre's time grows much faster than the graph, and it spreads a large one thinly. Past this, rows are packed. */
const MOST_STOPS_FOR_DAGRE = 48;
/** Keeps packed rows from drifting sideways, one under another. */
const PULL_TO_MIDDLE = 0.8;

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

/**
 * For each stop, those that must be on its left for every first base to be leftmost. Two classes may ask for opposite
 * orders, on which dagre throws: the first to ask has its way.
 */
function baseOrder({ ascents }: Hierarchy): Map<Stop, Stop[]> {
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

/** Each hop of each arrow from one row to the next, as the lower stop and the upper. */
export function hopsOf({ stops, ascents }: Hierarchy): [Stop, Stop][] {
  return [...ascents].flatMap(([{ from }, ascent]) => pairs([lookUp(stops, from), ...ascent]));
}

function placeWithDagre(hierarchy: Hierarchy, leftOf: Map<Stop, Stop[]>): void {
  // Ids hold the user's names, and dagre keeps them as the keys of plain objects, so it gets numbered ones.
  const keys = new Map([...hierarchy.stops.values()].map((stop, index) => [stop, `n${index}`]));
  const keyOf = (stop: Stop) => lookUp(keys, stop);
  const graph = new Graph().setGraph({ nodesep: SPACE, edgesep: 4 });
  for (const [{ width }, key] of keys) graph.setNode(key, { width, height: 1 });
  for (const [lower, upper] of hopsOf(hierarchy)) graph.setEdge(keyOf(upper), keyOf(lower), {});
  const constraints = [...leftOf].flatMap(([right, lefts]) =>
    lefts.map((left) => ({ left: keyOf(left), right: keyOf(right) })),
  );
  // A tree has no crossings in the order given, which has the classes that the check is about on the left.
  dagreLayout(graph, { constraints, disableOptimalOrderHeuristic: constraints.length === 0 });
  for (const [stop, key] of keys) stop.x = graph.node(key).x;
}

/** Moves the stops of a row as little as gives them room and puts each first base on the left. */
function settle(row: readonly Stop[], leftOf: Map<Stop, Stop[]>): void {
  const byPlace = row.toSorted((a, b) => a.x - b.x);
  const ordered = new Set<Stop>();
  const add = (stop: Stop) => {
    if (ordered.has(stop)) return;
    leftOf.get(stop)?.forEach(add);
    ordered.add(stop);
  };
  byPlace.forEach(add);
  const stops = [...ordered];
  const middles = spread(
    stops.map(({ x, width }) => ({ wanted: x, size: width })),
    SPACE,
  );
  for (const [index, stop] of stops.entries()) stop.x = middles[index] as number;
}

/** Siblings want one place, and take it in the order given. The arrows from those below should pass between them. */
function trunksInMiddle(row: readonly Stop[]): Stop[] {
  return [...groupBy(row, (stop) => stop.x).values()].flatMap((siblings) => {
    const boxes = siblings.filter((stop) => stop.width > 0);
    return boxes.toSpliced(Math.ceil(boxes.length / 2), 0, ...siblings.filter((stop) => stop.width === 0));
  });
}

/** Down the rows, up and down again, each stop moves level with the stops that it joins in the row before. */
function pack(rows: readonly Stop[][], hops: readonly [Stop, Stop][], leftOf: Map<Stop, Stop[]>): void {
  for (const [own, other] of [
    [0, 1],
    [1, 0],
    [0, 1],
  ] as const) {
    const hopsAt = groupBy(hops, (hop) => hop[own]);
    for (const row of own === 0 ? rows : rows.toReversed()) {
      for (const stop of row) {
        const joined = hopsAt.get(stop)?.map((hop) => hop[other].x) ?? [stop.x];
        stop.x = (PULL_TO_MIDDLE * joined.reduce((sum, x) => sum + x, 0)) / joined.length;
      }
      settle(trunksInMiddle(row), leftOf);
    }
  }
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

  const all = [...stops.values()];
  const byRow = all.toSorted((a, b) => a.row - b.row);
  const stopRows = [...groupBy(byRow, (stop) => stop.row).values()];
  const leftOf = baseOrder(hierarchy);
  if (all.length > MOST_STOPS_FOR_DAGRE) pack(stopRows, hopsOf(hierarchy), leftOf);
  else {
    placeWithDagre(hierarchy, leftOf);
    // dagre starts each separate family in its top row, and does not keep every constraint.
    for (const row of stopRows) settle(row, leftOf);
  }
  const left = all.reduce((least, { x, width }) => Math.min(least, x - width / 2), Infinity);
  for (const stop of all) stop.x -= left;
  return { ...hierarchy, width: largest(all.map(({ x, width }) => x + width / 2)) };
}
