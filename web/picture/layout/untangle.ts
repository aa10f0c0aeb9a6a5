// Orders and places the stops of each row, so that few base arrows cross and a base sits over its children.
//
// This is the barycentre method: row by row, each stop moves level with those that it joins in the row before. The
// rows are given and each first base must stay on the left, which are the two things that a general library resists.

import { groupBy } from "../collections.ts";
import { spread } from "../geometry.ts";

/** A box or a waypoint. */
export interface Stop {
  id: string;
  row: number;
  /** 0 for a waypoint. */
  width: number;
  /** Of its middle, from the left of the column. */
  x: number;
}

/** A piece of an arrow, from one row to the next above. */
export interface Hop {
  lower: Stop;
  upper: Stop;
}

/** For each stop, those that must be on its left. It has no cycle. */
export type LeftOf = Map<Stop, Stop[]>;

type Direction = "down" | "up";

const SPACE = 22;
const SWEEPS = 7;
/** An arrow bends round a box, so that a line of single inheritance stays straight. */
const WAYPOINT_WEIGHT = 0.001;

/** Siblings want one place, and take it in the order given. The arrows from those below should pass between them. */
function withTrunksInMiddle(row: readonly Stop[]): Stop[] {
  return [...groupBy(row, (stop) => stop.x).values()].flatMap((siblings) => {
    const boxes = siblings.filter((stop) => stop.width > 0);
    return boxes.toSpliced(Math.ceil(boxes.length / 2), 0, ...siblings.filter((stop) => stop.width === 0));
  });
}

/** By place, except that a stop brings forward those that must be on its left. */
function ordered(row: readonly Stop[], leftOf: LeftOf): Stop[] {
  const order = new Set<Stop>();
  const add = (stop: Stop) => {
    if (order.has(stop)) return;
    leftOf.get(stop)?.forEach(add);
    order.add(stop);
  };
  withTrunksInMiddle(row)
    .sort((a, b) => a.x - b.x)
    .forEach(add);
  return [...order];
}

/** One pass over the rows, each put in the order that `arrange` gives it. Returns the rows in their new orders. */
function sweep(
  rows: readonly Stop[][],
  hops: readonly Hop[],
  direction: Direction,
  arrange: (row: Stop[]) => Stop[],
): Stop[][] {
  const [own, other] = direction === "down" ? (["lower", "upper"] as const) : (["upper", "lower"] as const);
  const hopsAt = groupBy(hops, (hop) => hop[own]);
  const inTurn = (all: readonly Stop[][]) => (direction === "down" ? [...all] : all.toReversed());
  const swept = inTurn(rows).map((row) => {
    for (const stop of row) {
      const joined = hopsAt.get(stop)?.map((hop) => hop[other].x) ?? [stop.x];
      stop.x = joined.reduce((sum, x) => sum + x) / joined.length;
    }
    const stops = arrange(row);
    const middles = spread(
      stops.map(({ x, width }) => ({ wanted: x, size: width, weight: width > 0 ? 1 : WAYPOINT_WEIGHT })),
      SPACE,
    );
    for (const [index, stop] of stops.entries()) stop.x = middles[index] as number;
    return stops;
  });
  return inTurn(swept);
}

function countCrossings(hops: readonly Hop[]): number {
  let count = 0;
  for (const inGap of groupBy(hops, (hop) => hop.lower.row).values()) {
    for (const a of inGap) for (const b of inGap) if (a.lower.x < b.lower.x && a.upper.x > b.upper.x) count++;
  }
  return count;
}

/** Sets `x` for every stop. `rows` go from the top down; where nothing speaks against their order, it is kept. */
export function untangle(rows: Stop[][], hops: readonly Hop[], leftOf: LeftOf): void {
  let [latest, best, fewest] = [rows, rows, Infinity];
  for (let turn = 0; turn < SWEEPS && fewest > 0; turn++) {
    latest = sweep(latest, hops, turn % 2 ? "up" : "down", (row) => ordered(row, leftOf));
    const crossings = countCrossings(hops);
    if (crossings < fewest) [best, fewest] = [latest, crossings];
  }
  for (const direction of ["down", "up"] as const) sweep(best, hops, direction, (row) => row);
}
