// The marker that travels the arrows of a step, and comes to rest showing the step's outcome.

import type { Step } from "../../wasm-bindings/protocol.ts";
import { firstPart, lengthOf, type Point } from "./geometry.ts";
import type { Layer } from "./scene.ts";
import { SIGNS, toneOf, translate } from "./shapes.ts";

const RADIUS = 9;
/** The share of a step spent travelling. In the rest the outcome appears. */
const TRAVEL = 0.8;

/** Draws the marker of `step` alone in `layer`, and returns the function that moves it. */
export function drawMarker(layer: Layer, step: Step | undefined, route: readonly Point[]): (progress: number) => void {
  layer.selectChildren().remove();
  if (!step || route.length === 0) return () => {};
  const marker = layer.append("g");
  marker.append("circle").attr("r", RADIUS);
  const sign = marker.append("path").attr("class", "sign");
  const length = lengthOf(route);
  // NotImplemented from __subclasshook__ is no error, only no opinion.
  const outcome = step.kind === "subclass-hook" ? (step.outcome ?? undefined) : step.outcome;

  return (progress) => {
    const place = firstPart(route, length * Math.min(1, progress / TRAVEL)).at(-1) as Point;
    const arrival = Math.max(0, (progress - TRAVEL) / (1 - TRAVEL));
    const tone = arrival > 0 ? toneOf(outcome) : "neutral";
    const scale = 0.75 + 0.25 * arrival + 0.35 * Math.sin(Math.PI * arrival);
    marker.attr("class", `marker tone-${tone}`).attr("transform", `${translate(place)} scale(${scale.toFixed(2)})`);
    sign.attr("d", SIGNS[tone]);
  };
}
