// The marker that travels the arrows of a step, and comes to rest showing the step's outcome. It moves only along
// arrows: from one to the next, and from the last to its resting place, it jumps.

import { create } from "d3-selection";
import { centre, type Point, pairText, type Rect, right } from "./geometry.ts";
import type { Layer } from "./scene.ts";
import { drawRect, drawSign, drawText, SIGNS, translate } from "./shapes.ts";
import type { Tone } from "./story/marks.ts";

export const MARKER_RADIUS = 8;
/** The share of a step spent travelling, if it follows an arrow. In the rest the outcome appears. */
const TRAVEL = 0.7;
const SIGN_OF: Record<Tone, keyof typeof SIGNS> = {
  yes: "yes",
  no: "no",
  raised: "raised",
  hint: "dot",
  neutral: "dot",
};

export interface Tag extends Rect {
  text: string;
}

export interface Journey {
  /** The path data of each arrow that is followed. */
  paths: readonly string[];
  rest: Point;
  tone: Tone;
  tag?: Tag;
}

function drawTag(layer: Layer, tag: Tag, rest: Point): Layer {
  const group = layer.append("g");
  const isInLine = rest.x > tag.x && rest.x < right(tag);
  if (isInLine) group.append("path").attr("d", `M${pairText(rest)}V${centre(tag).y}`);
  drawRect(group, "", tag, 6);
  drawText(group, "", tag.text, { x: tag.x + tag.width / 2, y: tag.y + tag.height / 2 });
  return group;
}

/** Draws the marker alone in `layer`, and returns the function that moves it, from 0 at the start to 1 at rest. */
export function drawMarker(layer: Layer, journey: Journey | undefined): (progress: number) => void {
  layer.selectChildren().remove();
  if (!journey) return () => {};
  const { paths, rest, tone } = journey;
  const tag = journey.tag && drawTag(layer, journey.tag, rest);
  const marker = layer.append("g");
  marker.append("circle").attr("r", MARKER_RADIUS);
  const sign = drawSign(marker, "dot", { x: 0, y: 0 });
  const track = create<SVGPathElement>("svg:path").attr("d", paths.join("")).node() as SVGPathElement;
  const length = paths.length > 0 ? track.getTotalLength() : 0;
  const travel = length > 0 ? TRAVEL : 0;

  return (progress) => {
    const isTravelling = progress < travel;
    const place = isTravelling ? track.getPointAtLength((length * progress) / travel) : rest;
    const arrival = Math.max(0, (progress - travel) / (1 - travel));
    const scale = 0.75 + 0.25 * arrival + 0.35 * Math.sin(Math.PI * arrival);
    const shownTone = isTravelling ? "neutral" : tone;
    marker
      .attr("class", `marker tone-${shownTone}`)
      .attr("transform", `${translate(place)} scale(${scale.toFixed(2)})`);
    sign.attr("d", SIGNS[SIGN_OF[shownTone]]);
    tag?.attr("class", `marker-tag tone-${tone}${isTravelling ? " is-waiting" : ""}`);
  };
}
