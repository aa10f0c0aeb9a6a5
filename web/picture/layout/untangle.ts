// Orders and places the stops of each rank, so that few base arrows cross and a base sits over its children.
//
// This is the barycentre method: rank by rank, each stop moves level with those that it joins in the rank before. The
// ranks are given and each first base must stay on the left, which are the two things that a general library resists.

import { groupBy } from "../collections.ts";
import { largest, spread } from "../geometry.ts";

/** A box or a waypoint. */
export interface Stop {
  id: string;
  rank: number;
  /** 0 for a waypoint. */
  width: number;
  /** Of its middle, from the left of the column. */
  x: number;
  /** The room that it keeps on either side for its own arrows. */
  left: number;
  right: number;
}

/** A piece of an arrow, from one rank to the next above. */
export interface Hop {
  lower: Stop;
  upper: Stop;
}

/** For each stop, those that must be on its left. It has no cycle. */
export type LeftOf = Map<Stop, Stop[]>;

type Direction = "down" | "up";

/** Between stops, and so between upright lines. */
export const PITCH = 18;
const SWEEPS = 7;
/** An arrow bends round a box, so that a line of single inheritance stays straight. */
const WAYPOINT_WEIGHT = 0.001;

const sizeOf = ({ width, left, right }: Stop) => left + width + right;
const lengthOf = (line: readonly Stop[]) => line.reduce((sum, stop) => sum + sizeOf(stop) + PITCH, -PITCH);

/** Siblings want one place, and take it in the order given. The arrows from those below should pass between them. */
function withTrunksInMiddle(line: readonly Stop[]): Stop[] {
  return [...groupBy(line, (stop) => stop.x).values()].flatMap((siblings) => {
    const boxes = siblings.filter((stop) => stop.width > 0);
    return boxes.toSpliced(Math.ceil(boxes.length / 2), 0, ...siblings.filter((stop) => stop.width === 0));
  });
}

/** By place, except that a stop brings forward those that must be on its left. */
function ordered(line: readonly Stop[], leftOf: LeftOf): Stop[] {
  const order = new Set<Stop>();
  const add = (stop: Stop) => {
    if (order.has(stop)) return;
    leftOf.get(stop)?.forEach(add);
    order.add(stop);
  };
  withTrunksInMiddle(line)
    .sort((a, b) => a.x - b.x)
    .forEach(add);
  return [...order];
}

/** One pass over the ranks, each put in the order that `arrange` gives it. Returns them in their new orders. */
function sweep(
  lines: readonly Stop[][],
  hops: readonly Hop[],
  direction: Direction,
  arrange: (line: Stop[]) => Stop[],
  width?: number,
): Stop[][] {
  const [own, other] = direction === "down" ? (["lower", "upper"] as const) : (["upper", "lower"] as const);
  const hopsAt = groupBy(hops, (hop) => hop[own]);
  const inTurn = (all: readonly Stop[][]) => (direction === "down" ? [...all] : all.toReversed());
  const offCentre = ({ left, right }: Stop) => (right - left) / 2;
  const swept = inTurn(lines).map((line) => {
    for (const stop of line) {
      const joined = hopsAt.get(stop)?.map((hop) => hop[other].x) ?? [stop.x];
      stop.x = joined.reduce((sum, x) => sum + x) / joined.length;
    }
    const stops = arrange(line);
    const slots = stops.map((stop) => ({
      wanted: stop.x + offCentre(stop),
      size: sizeOf(stop),
      weight: stop.width > 0 ? 1 : WAYPOINT_WEIGHT,
    }));
    const middles = spread(slots, PITCH, width);
    for (const [index, stop] of stops.entries()) stop.x = (middles[index] as number) - offCentre(stop);
    return stops;
  });
  return inTurn(swept);
}

function countCrossings(hops: readonly Hop[]): number {
  let count = 0;
  for (const inGap of groupBy(hops, (hop) => hop.lower.rank).values()) {
    for (const a of inGap) for (const b of inGap) if (a.lower.x < b.lower.x && a.upper.x > b.upper.x) count++;
  }
  return count;
}

/** Sets `x` for every stop, keeping their order, within the width of the fullest rank. Returns that width. */
export function settle(lines: readonly Stop[][], hops: readonly Hop[]): number {
  const width = largest(lines.map(lengthOf));
  for (const direction of ["down", "up", "down", "up"] as const) sweep(lines, hops, direction, (line) => line, width);
  return width;
}

/** Returns the ranks in their best orders. They go from the top down; where nothing speaks against an order, it is kept. */
export function untangle(lines: Stop[][], hops: readonly Hop[], leftOf: LeftOf): Stop[][] {
  let [latest, best, fewest] = [lines, lines, Infinity];
  for (let turn = 0; turn < SWEEPS && fewest > 0; turn++) {
    latest = sweep(latest, hops, turn % 2 ? "up" : "down", (line) => ordered(line, leftOf));
    const crossings = countCrossings(hops);
    if (crossings < fewest) [best, fewest] = [latest, crossings];
  }
  settle(best, hops);
  return best;
}
