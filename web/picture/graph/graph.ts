// Draws the three-column graph.

import { select } from "d3-selection";
import { byId, lookUp } from "../collections.ts";
import type { GraphLayout, PlacedArrow, PlacedBox } from "../layout/diagram.ts";
import { labelOf, RULE_SPACE } from "../layout/label.ts";
import { drawMarker } from "../marker.ts";
import type { Figure, Layer, Scene } from "../scene.ts";
import { drawArrow, drawRect, drawText, translate } from "../shapes.ts";
import { type PictureWords, pictureWords } from "../wording.ts";
import { cornerOf, type Lights, lightsFor } from "./lights.ts";

/** Far enough that no pan or zoom comes to the end of a column's band. */
const ENDLESS = 1e5;
const HALO = 4;
const FEW_BOXES = 7;
const SIMPLE_GRAPH = 14;

function drawColumns(layer: Layer, { columns }: GraphLayout, words: PictureWords): void {
  for (const { role, x, width } of columns) {
    const band = { x: role === "instance" ? -ENDLESS : x, y: -ENDLESS, width: ENDLESS, height: 2 * ENDLESS };
    if (role !== "class") drawRect(layer, "band", role === "instance" ? { ...band, width: ENDLESS + width } : band);
    drawText(layer, "heading", words.columns[role], { x: x + width / 2, y: 16 });
  }
}

function drawBox(group: Layer, box: PlacedBox, words: PictureWords): void {
  const { width, height } = box;
  const radius = box.role === "instance" ? Math.min(height / 2, 22) : 7;
  const lines = labelOf(box, words);
  group
    .attr("class", `box box-${box.role} ${box.part ? `is-${box.part}` : ""} ${box.folded ? "is-folded" : ""}`)
    .attr("transform", translate(box))
    .attr("data-node", box.name)
    .attr("data-pick", box.id)
    .attr("aria-description", words.roles[box.role]);
  drawRect(group, "halo", { x: -HALO, y: -HALO, width: width + 2 * HALO, height: height + 2 * HALO }, radius + HALO);
  if (box.folded) drawRect(group, "shape", { x: 3, y: 3, width, height }, radius);
  drawRect(group, "shape", { x: 0, y: 0, width, height }, radius);

  const firstHook = lines.find(({ kind }) => kind === "hook");
  if (firstHook) drawRect(group, "rule", { x: 1, y: firstHook.y - 8 - RULE_SPACE / 2, width: width - 2, height: 1 });
  for (const { kind, text, y } of lines) drawText(group, `label label-${kind}`, text, { x: width / 2, y }).datum(text);
}

/** Nearly every class has `type` for its type. Those arrows stay faint, unless they are all there is to see. */
function faintArrows({ trace, layout }: Scene): Set<PlacedArrow> {
  if (trace.steps.length === 0 && layout.boxes.length <= FEW_BOXES) return new Set();
  const boxes = byId(layout.boxes);
  const ownType = layout.arrows.find(({ kind, from, to }) => kind === "type" && from === to)?.to;
  const isPlain = ({ kind, from, to }: PlacedArrow) => kind === "type" && to === ownType && from !== to;
  const isOfBystander = ({ kind, from }: PlacedArrow) =>
    kind === "type" && lookUp(boxes, from).role === "class" && !lookUp(boxes, from).part;
  return new Set(layout.arrows.filter((arrow) => isPlain(arrow) || isOfBystander(arrow)));
}

function drawPlace(badge: Layer, [box, place]: [PlacedBox, number]): void {
  const width = Math.max(16, 4 + 7 * String(place).length);
  badge.attr("class", "place").attr("transform", translate(cornerOf(box)));
  drawRect(badge, "", { x: -width / 2, y: -8, width, height: 16 }, 8);
  drawText(badge, "", String(place), { x: 0, y: -0.6 });
}

/** The current box has the marker instead of a number. */
function drawPlaces(layer: Layer, { places, current }: Lights): void {
  layer
    .selectChildren<SVGGElement, [PlacedBox, number]>()
    .data(
      [...places].filter(([box]) => box !== current),
      ([box, place]) => `${place} ${box.id}`,
    )
    .join((enter) =>
      enter.append("g").each((entry, index, groups) => drawPlace(select(groups[index] as SVGGElement), entry)),
    );
}

export function drawGraph(root: Layer, first: Scene): Figure {
  const { layout } = first;
  const words = pictureWords[first.language];
  const lightsAt = lightsFor(first);
  const faint = faintArrows(first);

  drawColumns(root.append("g"), layout, words);
  const arrows = root.append("g").selectAll<SVGGElement, PlacedArrow>("g").data(layout.arrows).join("g");
  const boxes = root.append("g").selectAll<SVGGElement, PlacedBox>("g").data(layout.boxes).join("g");
  const [placeLayer, markerLayer] = [root.append("g"), root.append("g")];
  const names = byId(layout.boxes);
  arrows.attr("data-edge", ({ kind, from, to }) => `${kind} ${lookUp(names, from).name} ${lookUp(names, to).name}`);
  arrows.each((arrow, index, groups) => drawArrow(select(groups[index] as SVGGElement), arrow.kind, arrow.route));
  boxes.each((box, index, groups) => drawBox(select(groups[index] as SVGGElement), box, words));

  function light(scene: Scene) {
    const lights = lightsAt(scene);
    const isFaint = (arrow: PlacedArrow) => faint.has(arrow) && !lights.trail.has(arrow) && arrow.from !== scene.focus;
    // Arrows merge, so the one that matters most has to lie on top.
    const weight = (arrow: PlacedArrow) =>
      Number(!isFaint(arrow)) + Number(lights.trail.has(arrow)) + Number(lights.followed.has(arrow));
    arrows
      .classed("is-faint", isFaint)
      .classed("is-visited", (arrow) => lights.trail.has(arrow))
      .classed("is-followed", (arrow) => lights.followed.has(arrow))
      .sort((a, b) => weight(a) - weight(b));
    boxes
      .classed("is-visited", (box) => lights.visited.has(box))
      .classed("is-lit", (box) => lights.lit.has(box))
      .classed("is-current", (box) => box === lights.current)
      .classed("is-picked", (box) => box.id === scene.focus);
    boxes.selectAll(".label-hook").classed("is-running", false);
    const hooksHere = boxes.filter((box) => box === lights.current).selectAll<SVGTextElement, string>(".label-hook");
    hooksHere.classed("is-running", (name) => name === lights.hook);
    drawPlaces(placeLayer, lights);
    const spot = lights.current ?? names.get(scene.focus ?? "") ?? layout.boxes.find(({ part }) => part);
    return { spot, move: drawMarker(markerLayer, lights.step, lights.markerRoute) };
  }
  // A graph of few boxes is better seen whole and small than in part.
  const leastScale = layout.boxes.length <= SIMPLE_GRAPH ? 0.5 : 0.62;
  return { width: layout.width, height: layout.height, leastScale, light };
}
