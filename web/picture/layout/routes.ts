// The line that each arrow takes. It is planned once the widths are known, and drawn up once the heights are too.

import { append, lookUp } from "../collections.ts";
import { bottom, type Point, pairs, right, routeThrough } from "../geometry.ts";
import { type Arrow, bundleOf, type PlacedBox } from "./diagram.ts";
import { type Crossings, type Heights, isStraight, type Widths } from "./frame.ts";
import type { Ascent } from "./hierarchy.ts";
import { radiusOf } from "./label.ts";
import type { Uprights } from "./uprights.ts";
import type { Port, Way } from "./ways.ts";

/** An arrow's upright lines from tail to tip. Each is reached from the one before along a gap. */
export interface Course {
  arrow: Arrow;
  uprights: { x: number; gap?: number }[];
  /** Its two ends. They can be asked for only when the boxes have their heights. */
  ends(): [Point, Point];
}

/** On the outline of the box, also where that curves in at a corner. */
function pointOf({ box, side, level }: Port): Point {
  const radius = radiusOf(box);
  const intoCorner = Math.max(0, radius - level, level - (box.height - radius));
  const inset = radius - Math.sqrt(radius ** 2 - intoCorner ** 2);
  return { x: side === "left" ? box.x + inset : right(box) - inset, y: box.y + level };
}

export function courseOfWay(way: Way, { risers }: Uprights, { trackOf }: Widths): Course {
  const { arrow, tail, tip, gutter } = way;
  const uprights: Course["uprights"] = [];
  const isBridge = gutter === undefined && tail.gap === undefined;
  if (tail.gap !== undefined || isBridge) uprights.push({ x: lookUp(risers, tail).x });
  if (gutter !== undefined && !isStraight(way)) uprights.push({ x: trackOf(way), gap: tail.gap });
  if (tip.gap !== undefined) uprights.push({ x: lookUp(risers, tip).x, gap: tip.gap });
  return { arrow, uprights, ends: () => [pointOf(tail), pointOf(tip)] };
}

export function courseOfAscent(ascent: Ascent, { tails }: Uprights, boxes: Map<string, PlacedBox>): Course {
  const { arrow, stops } = ascent;
  const start = lookUp(tails, ascent).x;
  const uprights = [{ x: start }, ...stops.map(({ x, rank }) => ({ x, gap: rank + 1 }))];
  const ends = (): [Point, Point] => [
    { x: start, y: lookUp(boxes, arrow.from).y },
    { x: stops.at(-1)?.x ?? start, y: bottom(lookUp(boxes, arrow.to)) },
  ];
  return { arrow, uprights, ends };
}

/** The moves from one upright line to another, each along its gap. */
function movesOf({ uprights }: Course) {
  return pairs(uprights).flatMap(([from, { x, gap }]) =>
    from.x === x || gap === undefined ? [] : [{ from: from.x, to: x, gap }],
  );
}

export function crossingsOf(courses: readonly Course[]): Crossings {
  const crossings: Crossings = new Map();
  for (const course of courses) {
    const bundle = bundleOf(course.arrow);
    for (const { from, to, gap } of movesOf(course)) {
      const inGap = crossings.get(gap) ?? new Map<string, number[]>();
      crossings.set(gap, inGap);
      append(inGap, bundle, from);
      append(inGap, bundle, to);
    }
  }
  return crossings;
}

export function routeOf(course: Course, { laneOf }: Heights): Point[] {
  const [tail, tip] = course.ends();
  const bundle = bundleOf(course.arrow);
  const corners = movesOf(course).flatMap(({ from, to, gap }) =>
    [from, to].map((x) => ({ x, y: laneOf(gap, bundle) })),
  );
  const [first = tail, last = tail] = [course.uprights[0], course.uprights.at(-1)];
  return routeThrough(tail, { x: first.x, y: tail.y }, ...corners, { x: last.x, y: tip.y }, tip);
}
