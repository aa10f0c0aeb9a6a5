// Chooses the way for each arrow that is not part of a hierarchy, before heights and widths are known.
//
// Such an arrow joins the sides of its boxes, and runs only where no box can be: along a gap between two ranks, or down
// the gutter on the right of a column. Gap n is above rank n, and gutter n is on the right of column n. A box with a
// neighbour in the way reaches a gap by a riser: an upright line just beside it.

import { lookUp } from "../collections.ts";
import { type Arrow, bundleOf, columnOf, type PlacedBox } from "./diagram.ts";
import type { Ranks } from "./ranks.ts";

export type Side = "left" | "right";

/** Where arrows meet the side of a box. The arrows of a bundle share the port at their head. */
export interface Port {
  box: PlacedBox;
  row: string | undefined;
  side: Side;
  bundle: string;
  /** The gap that its riser leads to, if it has one. */
  gap?: number;
  /** The port on the next box that it is joined to, if they face each other. */
  facing?: Port;
  /** Its arrow goes up from here, or comes from above. */
  isUpward: boolean;
  /** From the top of the box. */
  level: number;
  /** How far its riser is from the box. */
  reach: number;
}

export interface Way {
  arrow: Arrow;
  tail: Port;
  tip: Port;
  /** Absent if the way needs none: it stays in one gap, or joins two neighbours in a column. */
  gutter?: number;
}

export interface Grid {
  boxes: Map<string, PlacedBox>;
  ranks: Ranks;
  /** The next box in the same rank, in whichever column. */
  neighbours: Record<Side, Map<PlacedBox, PlacedBox>>;
}

/** Boxes in two ranks with less than this between their sides are as good as one above the other. */
const IN_LINE = 40;

type End = Pick<Port, "side" | "gap">;
type Plan = { tail: End; tip: End; gutter?: number };

const sideToward = (box: PlacedBox, gutter: number): Side => (gutter < columnOf(box) ? "left" : "right");

/** No box stands between it and the gutter. */
function isOpen(box: PlacedBox, gutter: number, { neighbours }: Grid): boolean {
  const side = sideToward(box, gutter);
  const next = neighbours[side].get(box);
  return !next || sideToward(next, gutter) !== side;
}

function gapToward(box: PlacedBox, other: PlacedBox, { ranks }: Grid): number {
  const rank = lookUp(ranks, box.id);
  return lookUp(ranks, other.id) < rank ? rank : rank + 1;
}

function byGutter(from: PlacedBox, to: PlacedBox, gutter: number, grid: Grid): Plan {
  const endAt = (box: PlacedBox, other: PlacedBox): End => ({
    side: sideToward(box, gutter),
    gap: isOpen(box, gutter, grid) ? undefined : gapToward(box, other, grid),
  });
  return { tail: endAt(from, to), tip: endAt(to, from), gutter };
}

function planWay(from: PlacedBox, to: PlacedBox, grid: Grid): Plan {
  const column = Math.min(columnOf(from), columnOf(to));
  if (from.role !== to.role) return byGutter(from, to, column, grid);

  const middleOf = ({ x, width }: PlacedBox) => x + width / 2;
  const isRightward = middleOf(from) <= middleOf(to);
  const tail: End = { side: isRightward ? "right" : "left" };
  const tip: End = { side: isRightward && from !== to ? "left" : "right" };
  if (grid.neighbours[tail.side].get(from) === to) return { tail, tip };

  const openEnds = (gutter: number) => Number(isOpen(from, gutter, grid)) + Number(isOpen(to, gutter, grid));
  const gutter = column > 0 && openEnds(column - 1) > openEnds(column) ? column - 1 : column;
  const [tailGap, tipGap] = [gapToward(from, to, grid), gapToward(to, from, grid)];
  const isStacked = Math.abs(middleOf(from) - middleOf(to)) - (from.width + to.width) / 2 < IN_LINE;
  if (tailGap !== tipGap || (isStacked && openEnds(gutter) === 2)) return byGutter(from, to, gutter, grid);
  return { tail: { ...tail, gap: tailGap }, tip: { ...tip, gap: tipGap } };
}

/** Each box's `x` is its place within its column. */
export function chooseWays(arrows: readonly Arrow[], grid: Grid): Way[] {
  const heads = new Map<string, Port>();
  return arrows.map((arrow) => {
    const [from, to] = [lookUp(grid.boxes, arrow.from), lookUp(grid.boxes, arrow.to)];
    const plan = planWay(from, to, grid);
    const rise = lookUp(grid.ranks, from.id) - lookUp(grid.ranks, to.id);
    const common = { bundle: bundleOf(arrow), level: 0, reach: 0 };
    const tail: Port = { ...common, ...plan.tail, box: from, row: arrow.fromRow, isUpward: rise > 0 };
    const head = `${plan.tip.side} ${plan.tip.gap} ${common.bundle}`;
    const tip = heads.get(head) ?? { ...common, ...plan.tip, box: to, row: arrow.toRow, isUpward: rise < 0 };
    heads.set(head, tip);
    const isDirect = tail.gap === undefined && tip.gap === undefined;
    if (isDirect && grid.neighbours[tail.side].get(from) === to && tail.side !== tip.side) {
      tail.facing = tip;
      tip.facing = tail;
    }
    const staysInGap = !isDirect && tail.gap === tip.gap;
    return { arrow, tail, tip, gutter: staysInGap ? undefined : plan.gutter };
  });
}
