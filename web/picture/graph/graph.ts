// Draws the three-column graph.

import { select } from "d3-selection";
import type { Language } from "../../wording/language.ts";
import { type Words, wordsIn } from "../../wording/words.ts";
import { addArrows, type Look } from "../arrows.ts";
import { byId, lookUp } from "../collections.ts";
import { centre, distance, type Rect } from "../geometry.ts";
import type { GraphLayout, PlacedArrow, PlacedBox } from "../layout/diagram.ts";
import { labelOf, RULE_SPACE } from "../layout/label.ts";
import { drawMarker } from "../marker.ts";
import { type Figure, type Layer, MOST_BOXES_AT_ONCE, type Scene } from "../scene.ts";
import { drawHalo, drawRect, drawText, update } from "../shapes.ts";
import { cornerOf, type Lights, lightsFor } from "./lights.ts";

/** Far enough that no pan or zoom comes to the end of a column's band. */
const ENDLESS = 1e5;
const FEW_BOXES = 7;
const SIMPLE_GRAPH = 14;

function drawColumns(layer: Layer, { columns }: GraphLayout, words: Words["picture"]): void {
  for (const { role, x, width } of columns) {
    const band = { x: role === "instance" ? -ENDLESS : x, y: -ENDLESS, width: ENDLESS, height: 2 * ENDLESS };
    if (role !== "class") drawRect(layer, "band", role === "instance" ? { ...band, width: ENDLESS + width } : band);
    drawText(layer, "heading", words.columns[role], { x: x + width / 2, y: 16 });
  }
}

function addBox(layer: Layer, { id, name, role }: PlacedBox, words: Words["picture"]): Layer {
  return layer.append("g").attr("data-node", name).attr("data-pick", id).attr("aria-description", words.roles[role]);
}

function drawBox(group: Layer, box: PlacedBox, language: Language): void {
  const { x, y, width, height } = box;
  const radius = box.role === "instance" ? Math.min(height / 2, 22) : 7;
  const lines = labelOf(box, language);
  drawHalo(group, box, radius);
  if (box.folded) drawRect(group, "shape", { x: x + 3, y: y + 3, width, height }, radius);
  drawRect(group, "shape", box, radius);

  const firstHook = lines.find(({ kind }) => kind === "hook");
  if (firstHook) {
    drawRect(group, "rule", { x: x + 1, y: y + firstHook.y - 8 - RULE_SPACE / 2, width: width - 2, height: 1 });
  }
  for (const line of lines) drawText(group, `label label-${line.kind}`, line.text, { x: x + width / 2, y: y + line.y });
}

function classesOf(box: PlacedBox, { visited, lit, current }: Lights, { focus }: Scene): string {
  const states = [
    box.part,
    visited.has(box) && "visited",
    lit.has(box) && "lit",
    box === current && "current",
    box.id === focus && "picked",
  ];
  return `box-${box.role}${states.map((state) => (state ? ` is-${state}` : "")).join("")}`;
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
  const { x, y } = cornerOf(box);
  drawRect(badge.attr("class", "place"), "", { x: x - width / 2, y: y - 8, width, height: 16 }, 8);
  drawText(badge, "", String(place), { x, y: y - 0.6 });
}

/** The current box has the marker instead of a number. */
function drawPlaces(layer: Layer, { places, current }: Lights): void {
  layer
    .selectChildren<SVGGElement, [PlacedBox, number]>()
    .data(
      [...places].filter((entry): entry is [PlacedBox, number] => entry[0] !== undefined && entry[0] !== current),
      ([box, place]) => `${place} ${box.id}`,
    )
    .join((enter) =>
      enter.append("g").each((entry, index, groups) => drawPlace(select(groups[index] as SVGGElement), entry)),
    );
}

export function drawGraph(root: Layer, first: Scene): Figure {
  const { layout } = first;
  const words = wordsIn(first.language).picture;
  const lightsAt = lightsFor(first);
  const faint = faintArrows(first);

  drawColumns(root.append("g"), layout, words);
  const names = byId(layout.boxes);
  const arrowLayer = root.append("g");
  const boxLayer = root.append("g");
  const groups = new Map(layout.boxes.map((box) => [box, addBox(boxLayer, box, words).datum<unknown>(box)]));
  const empty = new Set(layout.boxes);
  const [placeLayer, markerLayer] = [root.append("g"), root.append("g")];

  let drawArrows: ((lookOf: (arrow: PlacedArrow) => Look) => void) | undefined;
  let lookOf = (_: PlacedArrow): Look => "plain";

  function fillArrows(): void {
    drawArrows = addArrows(
      arrowLayer,
      layout.arrows.toSorted((a, b) => Number(faint.has(b)) - Number(faint.has(a))),
      ({ kind, from, to }) => `${kind} ${lookUp(names, from).name} ${lookUp(names, to).name}`,
    );
    drawArrows(lookOf);
  }

  const fill = (box: PlacedBox) => empty.delete(box) && drawBox(lookUp(groups, box), box, first.language);

  function fillIn(spot: Rect | undefined): boolean {
    if (!drawArrows) fillArrows();
    const middle = spot ? centre(spot) : { x: layout.width / 2, y: 0 };
    const nearestFirst = [...empty].sort((a, b) => distance(a, middle) - distance(b, middle));
    nearestFirst.slice(0, MOST_BOXES_AT_ONCE).forEach(fill);
    return empty.size > 0;
  }

  function light(scene: Scene) {
    const lights = lightsAt(scene);
    lookOf = (arrow) => {
      if (lights.trail.has(arrow)) return lights.followed.has(arrow) ? "followed" : "visited";
      return faint.has(arrow) && arrow.from !== scene.focus ? "faint" : "plain";
    };
    drawArrows?.(lookOf);
    for (const [box, group] of groups) update(group.node() as Element, "class", classesOf(box, lights, scene));
    if (lights.current) fill(lights.current);
    boxLayer.selectAll<SVGTextElement, PlacedBox>(".label-hook").classed("is-running", function (box) {
      return box === lights.current && this.textContent === lights.hook;
    });
    drawPlaces(placeLayer, lights);
    const spot = lights.current ?? names.get(scene.focus ?? "") ?? layout.boxes.find(({ part }) => part);
    return { spot, move: drawMarker(markerLayer, lights.step, lights.journey) };
  }
  // A graph of few boxes is better seen whole and small than in part.
  const leastScale = layout.boxes.length <= SIMPLE_GRAPH ? 0.5 : 0.62;
  return { width: layout.width, height: layout.height, leastScale, light, fillIn };
}
