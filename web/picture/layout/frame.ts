// Turns rows, columns and ways into coordinates. Gaps and gutters grow to hold the arrows that run along them.

import { append, groupBy, lookUp } from "../collections.ts";
import { assignTracks, bottom, centre, largest, type Point, right, spread } from "../geometry.ts";
import type { End, Way } from "./channels.ts";
import { type Column, type PlacedBox, ROLES } from "./diagram.ts";
import type { Hierarchy } from "./hierarchy.ts";

const TOP_MARGIN = 44;
const BOTTOM_MARGIN = 16;
const SIDE_MARGIN = 12;
const LEAST_GAP = 44;
/** Between a row and the nearest lane, or a column and the nearest track: room for an arrow's head and a corner. */
const VERGE = 20;
const LANE = 8;
const PORT_SPACE = 12;
const INSTANCE_SPACE = 14;
/** Other instances make way, so that the arrow which the check follows is straight. */
const SUBJECT_WEIGHT = 1000;
/** An empty column still has a heading. */
const LEAST_COLUMN = 60;

export interface Heights {
  rows: { top: number; bottom: number }[];
  /** The height at which an arrow runs between this end and its gutter. */
  levelOf(end: End, bundle: string): number;
  total: number;
}

export interface Widths {
  columns: Column[];
  /** Where each column's boxes start. */
  lefts: number[];
  trackOf(way: Way): number;
  total: number;
}

export function portOf({ box, side, toward, port }: End): Point {
  if (side === toward) {
    const space = Math.min(PORT_SPACE, (box.height - 8) / port.count);
    return { x: side === "left" ? box.x : right(box), y: centre(box).y + (port.index - (port.count - 1) / 2) * space };
  }
  // The middle of the top and of the bottom belongs to the base arrows.
  const inset = 12 + port.index * Math.min(LANE, (box.width / 2 - 20) / port.count);
  return { x: toward === "left" ? box.x + inset : right(box) - inset, y: side === "top" ? box.y : bottom(box) };
}

/** By gap, how far sideways a base arrow travels in it. */
function sidewaysReaches(hierarchies: readonly Hierarchy[]): Map<number, number[]> {
  const reaches = new Map<number, number[]>();
  for (const { lower, upper } of hierarchies.flatMap(({ hops }) => hops))
    append(reaches, lower.row, Math.abs(lower.x - upper.x));
  return reaches;
}

/** Sets `y` for every class and metaclass. */
export function stackRows(
  classes: readonly PlacedBox[],
  rowOf: Map<string, number>,
  hierarchies: readonly Hierarchy[],
  ways: readonly Way[],
): Heights {
  const lanes = new Map<number | null, string[]>();
  for (const { bundle, tail, tip } of ways) {
    for (const { gap } of [tail, tip]) if (!lanes.get(gap)?.includes(bundle)) append(lanes, gap, bundle);
  }
  const laneRoom = (gap: number) => (lanes.has(gap) ? 2 * VERGE + (lookUp(lanes, gap).length - 1) * LANE : 0);
  const reaches = sidewaysReaches(hierarchies);
  const boxesOf = groupBy(classes, ({ id }) => lookUp(rowOf, id));

  const rows: Heights["rows"] = [];
  let y = TOP_MARGIN;
  for (let row = 0, last = largest([...boxesOf.keys()]); row <= last; row++) {
    // A taller gap keeps a far-reaching curve from lying flat.
    const slopeRoom = row === 0 ? 0 : LEAST_GAP + Math.min(56, largest(reaches.get(row) ?? []) / 9);
    const top = y + Math.round(Math.max(slopeRoom, laneRoom(row)));
    const boxes = boxesOf.get(row) ?? [];
    y = top + largest(boxes.map((box) => box.height));
    for (const box of boxes) box.y = (top + y - box.height) / 2;
    rows.push({ top, bottom: y });
  }

  const levelOf = (end: End, bundle: string) => {
    if (end.gap === null) return portOf(end).y;
    return (rows[end.gap - 1]?.bottom ?? TOP_MARGIN) + VERGE + lookUp(lanes, end.gap).indexOf(bundle) * LANE;
  };
  return { rows, levelOf, total: y + Math.max(BOTTOM_MARGIN, laneRoom(rows.length)) };
}

/** Sets `y` for every instance, level with its type arrow's way in where there is room. Returns the height needed. */
export function stackInstances(instances: readonly PlacedBox[], ways: readonly Way[], heights: Heights): number {
  const levels = new Map<PlacedBox, number>();
  for (const { arrow, bundle, tail, tip } of ways) {
    if (arrow.kind !== "type" || tail.box.role !== "instance") continue;
    levels.set(tail.box, heights.levelOf(tip, bundle) - (portOf(tail).y - centre(tail.box).y));
  }
  const slots = instances.map((box) => ({
    box,
    wanted: levels.get(box) ?? heights.total,
    size: box.height,
    weight: box.part ? SUBJECT_WEIGHT : 1,
  }));
  slots.sort((a, b) => a.wanted - b.wanted);
  const middles = spread(slots, INSTANCE_SPACE);
  let ceiling = TOP_MARGIN;
  for (const [index, { box }] of slots.entries()) {
    box.y = Math.max(ceiling, (middles[index] as number) - box.height / 2);
    ceiling = bottom(box) + INSTANCE_SPACE;
  }
  return ceiling;
}

function tracksIn(gutter: number, ways: readonly Way[], { levelOf }: Heights): Map<string, number> {
  const stretches = new Map<string, number[]>();
  for (const { shape, bundle, tail, tip } of ways.filter((way) => way.gutter === gutter)) {
    if (shape === "gutter") for (const end of [tail, tip]) append(stretches, bundle, levelOf(end, bundle));
  }
  return assignTracks(stretches);
}

/** Sets the columns side by side, given how wide the contents of each are. */
export function lineUpColumns(contents: readonly number[], ways: readonly Way[], heights: Heights): Widths {
  const columns: Column[] = [];
  const lefts: number[] = [];
  const trackPlaces = new Map<string, number>();
  let edge = 0;
  let x = SIDE_MARGIN;
  for (const [index, role] of ROLES.entries()) {
    const content = contents[index] as number;
    const width = Math.max(LEAST_COLUMN, content);
    lefts.push(x + (width - content) / 2);

    const isLast = role === "metaclass";
    const tracks = tracksIn(index, ways, heights);
    const firstTrack = x + width + (isLast ? VERGE + LANE : VERGE - LANE / 2);
    for (const [bundle, track] of tracks) trackPlaces.set(`${index} ${bundle}`, firstTrack + track * LANE);
    const lastTrack = firstTrack + largest([...tracks.values()]) * LANE;
    x = lastTrack + (isLast ? Number(tracks.size > 0) * LANE : VERGE + LANE / 2);

    // The edge of a column's band lies beside the tracks, not under one.
    const nextEdge = isLast ? x : role === "instance" ? firstTrack - LANE : lastTrack + LANE;
    columns.push({ role, x: edge, width: nextEdge - edge });
    edge = nextEdge;
  }
  return { columns, lefts, trackOf: ({ gutter, bundle }) => lookUp(trackPlaces, `${gutter} ${bundle}`), total: x };
}
