// Chooses the way for each arrow that is not part of a hierarchy, before heights and widths are known.
//
// Such an arrow runs only where no box can be: along a gap between two rows, or down the gutter on the right of a
// column. Gap n is above row n, and gutter n is on the right of column n. Arrows of one kind to one box are a bundle:
// they merge, so that sixty classes reach `type` by one line.

import { append, groupBy, lookUp } from "../collections.ts";
import { centre } from "../geometry.ts";
import { type Arrow, type PlacedBox, ROLES } from "./diagram.ts";

export type Side = "left" | "right" | "top" | "bottom";

/** Where an arrow meets a box. */
export interface End {
  box: PlacedBox;
  side: Side;
  /** The side of the box that the arrow's gutter is on. */
  toward: "left" | "right";
  /** For an end on the top or the bottom, the gap that it opens into. */
  gap: number | null;
  /** Its place among the ends on this side of the box. */
  port: { index: number; count: number };
}

export interface Way {
  arrow: Arrow;
  bundle: string;
  /** "loop" returns to its own box; "elbow" rises and turns once; "gap" stays in one gap; "gutter" is all the rest. */
  shape: "loop" | "elbow" | "gap" | "gutter";
  gutter: number;
  tail: End;
  tip: End;
}

interface Grid {
  boxes: Map<string, PlacedBox>;
  rows: Map<string, number>;
  /** The boxes that have nothing between them and the gutter on that side. */
  outermost: Record<"left" | "right", Set<PlacedBox>>;
  topMetaclassRow: number;
}

export const columnOf = (box: PlacedBox): number => ROLES.indexOf(box.role);

function surveyGrid(boxes: Map<string, PlacedBox>, rows: Map<string, number>): Grid {
  const grid: Grid = { boxes, rows, outermost: { left: new Set(), right: new Set() }, topMetaclassRow: Infinity };
  for (const row of groupBy(boxes.values(), ({ id, role }) => role + (rows.get(id) ?? id)).values()) {
    const first = row.sort((a, b) => a.x - b.x)[0] as PlacedBox;
    grid.outermost.left.add(first);
    grid.outermost.right.add(row.at(-1) as PlacedBox);
    if (first.role === "metaclass") grid.topMetaclassRow = Math.min(grid.topMetaclassRow, lookUp(rows, first.id));
  }
  return grid;
}

function chooseGutter(from: PlacedBox, to: PlacedBox, { outermost }: Grid): number {
  if (from.role !== "class" || to.role !== "class") return Math.min(columnOf(from), columnOf(to));
  const openEnds = (side: "left" | "right") => Number(outermost[side].has(from)) + Number(outermost[side].has(to));
  return openEnds("right") > openEnds("left") ? 1 : 0;
}

function endAt(box: PlacedBox, side: Side, toward: End["toward"], { rows }: Grid): End {
  const gap = side === toward ? null : lookUp(rows, box.id) + Number(side === "bottom");
  return { box, side, toward, gap, port: { index: 0, count: 1 } };
}

function sideFacing(box: PlacedBox, other: PlacedBox, { rows }: Grid): Side {
  return (rows.get(other.id) ?? Infinity) < lookUp(rows, box.id) ? "top" : "bottom";
}

/** Straight out of its side if nothing is in the way; otherwise by the gap that is nearer to the other end. */
function endForGutter(box: PlacedBox, other: PlacedBox, gutter: number, grid: Grid): End {
  const toward = gutter < columnOf(box) ? "left" : "right";
  const isOpen = gutter >= columnOf(box) - 1 && grid.outermost[toward].has(box);
  return endAt(box, isOpen ? toward : sideFacing(box, other, grid), toward, grid);
}

function chooseWay(arrow: Arrow, grid: Grid): Way {
  const from = lookUp(grid.boxes, arrow.from);
  const to = lookUp(grid.boxes, arrow.to);
  const gutter = chooseGutter(from, to, grid);
  const way = { arrow, bundle: `${arrow.kind} ${arrow.to}`, gutter };
  if (from === to) {
    const end = endAt(from, "right", "right", grid);
    return { ...way, bundle: `loop ${way.bundle}`, shape: "loop", tail: end, tip: end };
  }

  const rise = (grid.rows.get(from.id) ?? Number.NaN) - (grid.rows.get(to.id) ?? Number.NaN);
  if (from.role === "class" && to.role === "class" && Math.abs(rise) <= 1) {
    const facing = (box: PlacedBox, other: PlacedBox) =>
      endAt(box, sideFacing(box, other, grid), centre(other).x < centre(box).x ? "left" : "right", grid);
    return { ...way, shape: "gap", tail: facing(from, to), tip: facing(to, from) };
  }

  const tip = endForGutter(to, from, gutter, grid);
  const hasSkyAbove = from.role === "metaclass" && grid.rows.get(from.id) === grid.topMetaclassRow;
  if (arrow.kind === "base" && hasSkyAbove && rise > 0) {
    return { ...way, shape: "elbow", tail: { ...endAt(from, "top", "left", grid), gap: null }, tip };
  }
  return { ...way, shape: "gutter", tail: endForGutter(from, to, gutter, grid), tip };
}

/** Gives each bundle its own port on a side, ordered so that those bound upward are uppermost. */
function numberPorts(ways: readonly Way[], { rows }: Grid): void {
  const sides = new Map<string, { end: End; port: string; rank: number }[]>();
  for (const { shape, bundle, tail, tip } of ways) {
    const claim = (end: End, port: string, other: End) => {
      const rank = shape === "loop" || shape === "elbow" ? -1 : (rows.get(other.box.id) ?? rows.size);
      append(sides, `${end.side} ${end.toward} ${end.box.id}`, { end, port, rank });
    };
    claim(tip, `tip ${bundle}`, tail);
    if (shape === "gap" || shape === "gutter") claim(tail, `tail ${bundle}`, tip);
  }
  for (const claims of sides.values()) {
    const ports = [...new Set(claims.sort((a, b) => a.rank - b.rank).map(({ port }) => port))];
    for (const { end, port } of claims) end.port = { index: ports.indexOf(port), count: ports.length };
  }
}

export function chooseWays(arrows: readonly Arrow[], boxes: Map<string, PlacedBox>, rows: Map<string, number>): Way[] {
  const grid = surveyGrid(boxes, rows);
  const ways = arrows.map((arrow) => chooseWay(arrow, grid));
  numberPorts(ways, grid);
  return ways;
}
