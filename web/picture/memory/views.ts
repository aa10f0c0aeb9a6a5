// The views of C structs. Nothing else in this folder is imported from outside it.

import type { Figure, Layer, Scene, View } from "../scene.ts";
import { drawCasts } from "./cast.ts";
import { drawMemory } from "./memory.ts";

export const VIEWS: Record<Exclude<View, "graph">, (layer: Layer, scene: Scene, width: number) => Figure> = {
  memory: drawMemory,
  cast: drawCasts,
};
