// The line that each arrow takes, once everything has its place.

import { groupBy, lookUp } from "../collections.ts";
import { bottom, centre, clamp, type Point, right, roundCorners, spread, verticalCurve } from "../geometry.ts";
import type { Way } from "./channels.ts";
import type { Arrow, PlacedBox } from "./diagram.ts";
import { type Heights, portOf, type Widths } from "./frame.ts";
import type { Hierarchy } from "./hierarchy.ts";
import type { Stop } from "./untangle.ts";

const CORNER = 9;
const LOOP = 18;
/** A base arrow is straight for this long before its tip, to carry its head. */
const NECK = 13;
const TAIL_SPACE = 14;

export function routeAlongChannels(way: Way, { levelOf }: Heights, { trackOf }: Widths): Point[] {
  const { box } = way.tail;
  const [tail, tip] = [portOf(way.tail), portOf(way.tip)];
  const [tailLevel, tipLevel] = [levelOf(way.tail, way.bundle), levelOf(way.tip, way.bundle)];
  const arrival = [{ x: tip.x, y: tipLevel }, tip];
  switch (way.shape) {
    case "loop": {
      const [x, beside, above] = [right(box) - 14, right(box) + LOOP, box.y - 12];
      return roundCorners(
        [{ x, y: box.y }, { x, y: above }, { x: beside, y: above }, { x: beside, y: tip.y }, tip],
        CORNER,
      );
    }
    case "elbow": {
      const { x } = centre(box);
      return roundCorners([{ x, y: box.y }, { x, y: tipLevel }, ...arrival], CORNER);
    }
    case "gap":
      return roundCorners([tail, { x: tail.x, y: tailLevel }, ...arrival], CORNER);
    case "gutter": {
      const x = trackOf(way);
      const inGutter = [tailLevel, tipLevel].map((y) => ({ x, y }));
      return roundCorners([tail, { x: tail.x, y: tailLevel }, ...inGutter, ...arrival], CORNER);
    }
  }
}

/** Straight through each row, where a waypoint keeps the way clear, and curved in the gaps between. */
function climb(tail: Point, ascent: readonly Stop[], left: number, { rows }: Heights): Point[] {
  const route = [tail];
  for (const stop of ascent) {
    const [above, below] = [rows[stop.row], rows[stop.row + 1]] as [Heights["rows"][0], Heights["rows"][0]];
    const start = { x: (route.at(-1) as Point).x, y: below.top };
    route.push(...verticalCurve(start, { x: left + stop.x, y: above.bottom + NECK }));
  }
  return route;
}

/** Where a class's base arrows leave its top: near the middle, each leaning toward where it is bound. */
function tailsOn(child: PlacedBox, destinations: readonly number[]): number[] {
  const { x } = centre(child);
  const space = Math.min(TAIL_SPACE, child.width / 2 / destinations.length);
  const lean = destinations.length > 1 ? Math.min(TAIL_SPACE, child.width / 5) : 0;
  return spread(
    destinations.map((to) => ({ wanted: clamp(to, x - lean, x + lean), size: 0, weight: 1 })),
    space,
  );
}

export function routeHierarchy(
  { ascents }: Hierarchy,
  left: number,
  boxes: Map<string, PlacedBox>,
  heights: Heights,
): [Arrow, Point[]][] {
  return [...groupBy(ascents, ([arrow]) => arrow.from)].flatMap(([id, ofOneClass]) => {
    const child = lookUp(boxes, id);
    ofOneClass.sort(([, a], [, b]) => (a[0] as Stop).x - (b[0] as Stop).x);
    const tails = tailsOn(
      child,
      ofOneClass.map(([, ascent]) => left + (ascent[0] as Stop).x),
    );
    return ofOneClass.map(([arrow, ascent], index): [Arrow, Point[]] => {
      const base = lookUp(boxes, arrow.to);
      const tail = { x: tails[index] as number, y: child.y };
      return [arrow, [...climb(tail, ascent, left, heights), { x: centre(base).x, y: bottom(base) }]];
    });
  });
}
