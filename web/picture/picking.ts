// Choosing a box, by pointer or keyboard. The boxes are one stop for Tab, and the arrow keys move among them.

import { select } from "d3-selection";
import { centre, type Point, type Rect } from "./geometry.ts";
import type { Layer } from "./scene.ts";

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const rectOf = (box: SVGGElement) => select<SVGGElement, Rect>(box).datum();

/** The nearest box that way, counting a step to the side as worse than a step ahead. */
function neighbour(from: SVGGElement, boxes: readonly SVGGElement[], direction: Point): SVGGElement | undefined {
  const start = centre(rectOf(from));
  const costed = boxes.flatMap((box) => {
    const [dx, dy] = [centre(rectOf(box)).x - start.x, centre(rectOf(box)).y - start.y];
    const ahead = dx * direction.x + dy * direction.y;
    return ahead > 1 ? [{ box, cost: ahead + 2 * Math.abs(dx * direction.y + dy * direction.x) }] : [];
  });
  return costed.sort((a, b) => a.cost - b.cost)[0]?.box;
}

const boxesIn = (layer: Layer) => layer.selectAll<SVGGElement, Rect>("[data-pick], [data-unfold]");

/** Makes buttons of a new figure's boxes. Returns the one that Tab reaches: the one like `wanted`, or else the first. */
export function offerBoxes(layer: Layer, wanted?: SVGGElement | null): SVGGElement | undefined {
  const boxes = boxesIn(layer);
  const isWanted = ({ dataset }: SVGGElement) =>
    dataset.pick === wanted?.dataset.pick && dataset.unfold === wanted?.dataset.unfold;
  const stop = boxes.nodes().find((box) => box === wanted) ?? boxes.nodes().find(isWanted) ?? boxes.nodes()[0];
  boxes.attr("role", "button").attr("tabindex", (_, index, all) => (all[index] === stop ? 0 : -1));
  return stop;
}

interface PickingActions {
  onPick(id: string): void;
  /** Shows or hides a struct's other fields. */
  onUnfold(id: string): void;
  reveal(spot: Rect): void;
}

/** Serves every figure that is drawn in `layer`. */
export function enablePicking(layer: Layer, { onPick, onUnfold, reveal }: PickingActions): void {
  function activate(element: Element): void {
    const { follow, pick, unfold } =
      element.closest<SVGGElement>("[data-follow], [data-pick], [data-unfold]")?.dataset ?? {};
    const id = follow ?? pick;
    if (id !== undefined) onPick(id);
    else if (unfold !== undefined) onUnfold(unfold);
  }

  layer.on("click", ({ target }: MouseEvent) => activate(target as Element));
  // Not on focus, which a click gives too: the box would slide from under the pointer.
  layer.on("keyup", ({ target }: KeyboardEvent) => reveal(rectOf(target as SVGGElement)));
  layer.on("keydown", (event: KeyboardEvent) => {
    const box = event.target as SVGGElement;
    const direction = DIRECTIONS[event.key];
    if (direction) {
      const next = neighbour(box, boxesIn(layer).nodes(), direction) ?? box;
      offerBoxes(layer, next);
      next.focus({ preventScroll: true });
    } else if (event.key === "Enter" || event.key === " ") activate(box);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
