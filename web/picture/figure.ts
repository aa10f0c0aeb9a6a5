// Draws whichever view a scene asks for. The live picture and the exports both start here.

import { drawGraph } from "./graph/graph.ts";
import { drawCasts } from "./memory/cast.ts";
import { drawMemory } from "./memory/memory.ts";
import type { Figure, Layer, Scene } from "./scene.ts";

const VIEWS = { graph: drawGraph, memory: drawMemory, cast: drawCasts };

export function drawFigure(layer: Layer, scene: Scene): Figure {
  layer.selectChildren().remove();
  return VIEWS[scene.view](layer, scene);
}

/** Whether the figure of one scene can be lit for the other without being drawn again. */
export function sharesFigure(a: Scene, b: Scene): boolean {
  const sameStart = a.view !== "memory" || a.focus === b.focus;
  return a.trace === b.trace && a.layout === b.layout && a.view === b.view && a.language === b.language && sameStart;
}
