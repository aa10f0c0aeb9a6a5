// Plane geometry for the pictures.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export interface Rect extends Point, Size {}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** As a path or a transform has it. */
export const pairText = ({ x, y }: Point): string => `${tenths(x)} ${tenths(y)}`;

export const right = (rect: Rect): number => rect.x + rect.width;
export const bottom = (rect: Rect): number => rect.y + rect.height;
export const centre = (rect: Rect): Point => ({ x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 });
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** The largest value, or 0. `Math.max(...values)` would overflow the stack on a long list. */
export const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** The smallest rectangle that holds them all. */
export function around(rects: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...rects.map((rect) => rect.x)), Math.min(...rects.map((rect) => rect.y))];
  return { x, y, width: Math.max(...rects.map(right)) - x, height: Math.max(...rects.map(bottom)) - y };
}

export const dot = ({ x, y }: Point): Rect => ({ x, y, width: 0, height: 0 });

/** Larger by `margin` on every side. */
export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Whether two rectangles come nearer than `margin`. */
export function overlap(a: Rect, b: Rect, margin = 0): boolean {
  return a.x < right(b) + margin && b.x < right(a) + margin && a.y < bottom(b) + margin && b.y < bottom(a) + margin;
}

/** Whether the straight line from `a` to `b` passes through a rectangle. */
export function cuts(a: Point, b: Point, rect: Rect): boolean {
  if (Math.max(a.x, b.x) <= rect.x || Math.min(a.x, b.x) >= right(rect)) return false;
  if (Math.max(a.y, b.y) <= rect.y || Math.min(a.y, b.y) >= bottom(rect)) return false;
  const sideOf = (x: number, y: number) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  const sides = [rect.x, right(rect)].flatMap((x) => [sideOf(x, rect.y), sideOf(x, bottom(rect))]);
  return sides.includes(1) && sides.includes(-1);
}

/** The point that is `length` along the way from `a` to `b`. */
export function toward(a: Point, b: Point, length: number): Point {
  const share = length / distance(a, b);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Each item with the one after it. */
export function pairs<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index] as T, item]);
}

/** The corners among these points, to a tenth of a pixel, so that a leg that looks level or upright is so. */
export function routeThrough(...points: Point[]): Point[] {
  const route: Point[] = [];
  for (const point of points.map(({ x, y }) => ({ x: tenths(x), y: tenths(y) }))) {
    const [before, last] = [route.at(-2), route.at(-1)];
    if (last && distance(last, point) === 0) continue;
    const goesStraightOn = (axis: "x" | "y") => before?.[axis] === point[axis] && last?.[axis] === point[axis];
    if (goesStraightOn("x") || goesStraightOn("y")) route.pop();
    route.push(point);
  }
  return route;
}

export interface Slot {
  /** Where the middle of the thing would like to be. */
  wanted: number;
  size: number;
  /** How much its wish counts beside its neighbours'. */
  weight: number;
}

/**
 * Middles for things on a line that keep their order and do not touch, as near as can be to where they are wanted.
 * With `room`, they stay between 0 and that.
 */
export function spread(slots: readonly Slot[], space: number, room?: number): number[] {
  // Things that would overlap join into a block, which sits at the mean of its members' wishes.
  const blocks: { total: number; weight: number; count: number }[] = [];
  let used = 0;
  const offsets = slots.map(({ wanted, size, weight }) => {
    const offset = used + size / 2;
    used += size + space;
    const block = { total: (wanted - offset) * weight, weight, count: 1 };
    for (
      let last = blocks.at(-1);
      last && last.total / last.weight > block.total / block.weight;
      last = blocks.at(-1)
    ) {
      block.total += last.total;
      block.weight += last.weight;
      block.count += last.count;
      blocks.pop();
    }
    blocks.push(block);
    return offset;
  });
  const starts = blocks.flatMap(({ total, weight, count }) => Array<number>(count).fill(total / weight));
  const within = (start: number) => (room === undefined ? start : clamp(start, 0, room - (used - space)));
  return offsets.map((offset, index) => offset + within(starts[index] as number));
}

/** Numbers parallel tracks for stretches of line, so that no two that overlap share one. Short ones come first. */
export function assignTracks<Key>(stretches: ReadonlyMap<Key, readonly number[]>): Map<Key, number> {
  const CLEARANCE = 6;
  const spans = [...stretches].map(([key, ends]) => ({ key, low: Math.min(...ends), high: Math.max(...ends) }));
  const tracks: (typeof spans)[] = [];
  const numbers = new Map<Key, number>();
  for (const span of spans.sort((a, b) => a.high - a.low - (b.high - b.low))) {
    const free = tracks.findIndex((track) =>
      track.every(({ low, high }) => high + CLEARANCE < span.low || span.high + CLEARANCE < low),
    );
    const number = free < 0 ? tracks.push([]) - 1 : free;
    tracks[number]?.push(span);
    numbers.set(span.key, number);
  }
  return numbers;
}
