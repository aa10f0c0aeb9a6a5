// Draws arrows along their routes. A stretch that several share is drawn once, by the one that stands out most:
// three hundred dashed lines on top of one another would take a browser several frames to paint.

import { distance, type Point, pairText, toward } from "./geometry.ts";
import type { Layer } from "./scene.ts";
import { update } from "./shapes.ts";

interface Routed {
  kind: string;
  /** From tail to tip. Each leg is level or upright, and the corners are drawn rounded. */
  route: readonly Point[];
}

/** From the least prominent to the most. */
const LOOKS = ["hidden", "faint", "plain", "visited", "followed"] as const;
export type Look = (typeof LOOKS)[number];

/** A piece of a route, with the rounded corner or the head after it. */
interface Leg {
  /** The same for legs that end alike, of which the longer lies over the shorter. */
  lane: string;
  start: Point;
  end: Point;
  length: number;
  /** Path data that goes on from `start` to the start of the next leg. */
  onward: string;
}

const CORNER = 8;
const HEADS = { hollow: { length: 10, halfWidth: 5.5 }, filled: { length: 8, halfWidth: 4 } };

const headOf = (kind: string) => (kind === "base" ? HEADS.hollow : HEADS.filled);
const bearing = (a: Point, b: Point) => 3 * Math.sign(b.x - a.x) + Math.sign(b.y - a.y);

/** How far before and after `corner` its rounding reaches. */
function rounding(before: Point | undefined, corner: Point, after: Point | undefined): number {
  if (!before || !after || (before.y === corner.y) === (corner.y === after.y)) return 0;
  return Math.min(CORNER, distance(before, corner) / 2, distance(corner, after) / 2);
}

/** The leg that ends at point number `index`. */
function legTo({ kind, route }: Routed, index: number): Leg {
  const [from, to, next] = [route[index - 1] as Point, route[index] as Point, route[index + 1]];
  const reach = rounding(from, to, next);
  const start = toward(from, to, rounding(route[index - 2], from, to));
  const end = toward(to, from, next ? reach : headOf(kind).length);
  let onward = `L${pairText(end)}`;
  if (next && reach) onward += `Q${pairText(to)} ${pairText(toward(to, next, reach))}`;
  const way = `${bearing(from, to)} ${next && bearing(to, next)}`;
  return { lane: `${kind} ${pairText(to)} ${way}`, start, end, length: distance(start, to), onward };
}

const legsOf = (arrow: Routed): Leg[] => arrow.route.slice(1).map((_, place) => legTo(arrow, place + 1));

/** Path data for what `drawn`, the longest leg so far in each lane, does not cover. Adds these legs to it. */
function uncovered(legs: readonly Leg[], drawn = new Map<string, Leg>()): string {
  let [path, isJoined] = ["", false];
  for (const leg of legs) {
    const cover = drawn.get(leg.lane);
    if (!cover || cover.length < leg.length) {
      path += (isJoined ? "" : `M${pairText(leg.start)}`) + (cover ? `L${pairText(cover.start)}` : leg.onward);
      drawn.set(leg.lane, leg);
    }
    isJoined = !cover;
  }
  return path;
}

/** Path data for a whole arrow, up to its head. */
export const lineOf = (arrow: Routed): string => uncovered(legsOf(arrow));

function headPath({ kind, route }: Routed, { end: neck }: Leg): string {
  const tip = route.at(-1) as Point;
  const share = headOf(kind).halfWidth / headOf(kind).length;
  const [dx, dy] = [(tip.y - neck.y) * share, (neck.x - tip.x) * share];
  return `M${[tip, { x: neck.x + dx, y: neck.y + dy }, { x: neck.x - dx, y: neck.y - dy }].map(pairText).join(" ")}Z`;
}

/** Adds the arrows to `layer`. Returns the function that draws them, each with the look that it is given. */
export function addArrows<Arrow extends Routed>(
  layer: Layer,
  arrows: readonly Arrow[],
  nameOf?: (arrow: Arrow) => string,
): (lookOf: (arrow: Arrow) => Look) => void {
  const heads = new Map<string, Element>();
  const addPath = () => layer.append("path").node() as Element;
  const lines = arrows.map((arrow) => {
    const legs = legsOf(arrow);
    const last = legs.at(-1) as Leg;
    const head = heads.get(last.lane) ?? addPath();
    heads.set(last.lane, head);
    return { arrow, legs, last, head, headData: headPath(arrow, last), line: addPath(), name: nameOf?.(arrow) };
  });

  return (lookOf) => {
    const drawn = new Map<string, Leg>();
    const ranked = lines.map((each) => ({ each, rank: LOOKS.indexOf(lookOf(each.arrow)) }));
    for (const { each, rank } of ranked.sort((a, b) => b.rank - a.rank)) {
      const isHidden = LOOKS[rank] === "hidden";
      const classes = `edge edge-${each.arrow.kind} is-${LOOKS[rank]}`;
      if (!drawn.has(each.last.lane)) {
        update(each.head, "class", `${classes} edge-head`);
        update(each.head, "d", isHidden ? null : each.headData);
      }
      update(each.line, "class", classes);
      update(each.line, "d", isHidden ? null : uncovered(each.legs, drawn));
      update(each.line, "data-edge", isHidden ? null : (each.name ?? null));
    }
  };
}
