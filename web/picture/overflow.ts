// The signs that a figure goes on past its window: a shadow along each such edge, with an arrow that leads there.

import type { Selection } from "d3-selection";
import { bottom, type Rect, right, type Size } from "./geometry.ts";

/** A figure's own margin is blank, so nothing is lost with this many pixels. */
const BLANK_MARGIN = 6;

const SIDES = [
  { name: "left", x: -1, y: 0 },
  { name: "right", x: 1, y: 0 },
  { name: "top", x: 0, y: -1 },
  { name: "bottom", x: 0, y: 1 },
] as const;

export type Side = (typeof SIDES)[number];

/** Returns the function that shows them, given where the figure now lies in its window. */
export function createOverflowSigns(
  stage: Selection<HTMLDivElement, unknown, null, undefined>,
  panTowards: (side: Side) => void,
): (figure: Rect, viewport: Size) => void {
  // The keyboard needs no arrows: a box that takes the focus is brought into sight.
  const signs = stage
    .selectAll(".goes-on")
    .data(SIDES)
    .join("div")
    .attr("class", "goes-on")
    .attr("data-side", ({ name }) => name)
    .attr("aria-hidden", true)
    .property("hidden", true);
  signs.append("span").on("click", (_, side) => panTowards(side));

  return (figure, viewport) => {
    const beyond = {
      left: -figure.x,
      right: right(figure) - viewport.width,
      top: -figure.y,
      bottom: bottom(figure) - viewport.height,
    };
    signs.property("hidden", ({ name }) => beyond[name] <= BLANK_MARGIN);
  };
}
