// The marks that all views share. Pictures use only <rect>, <circle>, <path> and <text>, which the exports can copy,
// and no ids, which two pictures on a page would share. Colours and dashes are in figure.css.

import type { BaseType, Selection } from "d3-selection";
import type { Result } from "../../wasm-bindings/protocol.ts";
import { between, distance, firstPart, lengthOf, type Point, pathData, type Rect, tenths } from "./geometry.ts";

type Parent<Datum = unknown> = Selection<SVGGElement, Datum, BaseType, unknown>;

/** From the middle of a line of text down to its baseline, at the sizes that we use. */
const BASELINE = 4.2;
const HEADS = { hollow: { length: 11, halfWidth: 6 }, filled: { length: 8, halfWidth: 4 } };

export const translate = ({ x, y }: Point): string => `translate(${tenths(x)} ${tenths(y)})`;

/** `y` is the middle of the line. The text may be the user's, and only ever becomes a text node. */
export function drawText<Datum>(parent: Parent<Datum>, className: string, text: string, { x, y }: Point) {
  return parent
    .append("text")
    .attr("class", className)
    .attr("x", x)
    .attr("y", y + BASELINE)
    .text(text);
}

export function drawRect<Datum>(parent: Parent<Datum>, className: string, { x, y, width, height }: Rect, radius = 0) {
  const rect = parent.append("rect").attr("class", className).attr("rx", radius);
  return rect.attr("x", x).attr("y", y).attr("width", width).attr("height", height);
}

export function drawArrow<Datum>(group: Parent<Datum>, kind: string, route: readonly Point[]): void {
  // The line is drawn from its tip, so that the dashes of arrows that merge fall on one another.
  const backward = route.toReversed();
  const { length, halfWidth } = kind === "base" ? HEADS.hollow : HEADS.filled;
  const tip = backward[0] as Point;
  const behind = firstPart(backward, length).at(-1) as Point;
  const neck = between(tip, behind, length / distance(tip, behind));
  const across = { x: ((tip.y - neck.y) * halfWidth) / length, y: ((neck.x - tip.x) * halfWidth) / length };
  const corners = [1, -1].map((side) => ({ x: neck.x + side * across.x, y: neck.y + side * across.y }));
  const line = firstPart(route, lengthOf(route) - length).reverse();
  group.classed(`edge edge-${kind}`, true);
  group.append("path").attr("class", "edge-line").attr("d", pathData(line));
  group
    .append("path")
    .attr("class", "edge-head")
    .attr("d", `${pathData([tip, ...corners])}Z`);
}

export type Tone = "yes" | "no" | "raised" | "neutral";

export function toneOf(outcome: Result | undefined): Tone {
  if (outcome === undefined) return "neutral";
  return outcome === null ? "raised" : outcome ? "yes" : "no";
}

/** A tick, a cross, an exclamation mark and a dot, as strokes around the origin: fonts differ too much. */
export const SIGNS: Record<Tone, string> = {
  yes: "M-3.6 .2L-1 2.8L3.6 -2.6",
  no: "M-2.8 -2.8L2.8 2.8M2.8 -2.8L-2.8 2.8",
  raised: "M0 -4V.6M0 3.8V4",
  neutral: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0",
};
