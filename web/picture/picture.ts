// The live picture: a figure that can be zoomed and chosen from, its buttons, and the footer under it.

import { select } from "d3-selection";
import "d3-transition";
import { type Camera, createCamera } from "./camera.ts";
import { drawFigure, sharesFigure } from "./figure.ts";
import { drawFooter } from "./footer/footer.ts";
import { enablePicking } from "./picking.ts";
import type { Figure, Lighting, Scene } from "./scene.ts";
import { pictureWords } from "./wording.ts";

export type { Scene, View } from "./scene.ts";

export interface PictureOptions {
  /** Inside someone else's page, where the wheel and one finger must go on scrolling. */
  embedded: boolean;
  onPick(nodeId: string): void;
  onToggleCast(): void;
}

export interface Picture {
  /** Moves to the scene's step in `duration` milliseconds; 0 jumps there. */
  show(scene: Scene, duration: number): void;
  destroy(): void;
}

const ZOOM_STEP = 1.4;
/** The width of the zoom buttons, which share a row with the graph's legend so as to cover no box. */
const CORNER_BUTTONS = 70;
const ICONS = { zoomOut: "M3 8h10", zoomIn: "M3 8h10M8 3v10", fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" };

const cameraTime = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 200);

/** Returns the function that words the buttons for a scene. */
function addButtons(root: HTMLElement, camera: Camera, onToggleCast: () => void): (scene: Scene) => void {
  const actions = {
    zoomOut: () => camera.zoomBy(1 / ZOOM_STEP, cameraTime()),
    zoomIn: () => camera.zoomBy(ZOOM_STEP, cameraTime()),
    fit: () => camera.fit(cameraTime()),
  };
  const bar = select(root).insert("div", ".picture-footer").attr("class", "picture-buttons");
  const cast = bar.append("button").attr("type", "button").attr("class", "picture-cast");
  cast.on("click", onToggleCast);
  const names = Object.keys(actions) as (keyof typeof actions)[];
  const zooms = bar.selectAll(null).data(names).join("button").attr("type", "button");
  zooms.on("click", (_, name) => actions[name]());
  zooms
    .append("svg")
    .attr("viewBox", "0 0 16 16")
    .attr("aria-hidden", true)
    .append("path")
    .attr("d", (name) => ICONS[name]);

  return ({ view, language, isCast = false }) => {
    const words = pictureWords[language];
    bar.classed("in-corner", view === "graph");
    zooms.attr("aria-label", (name) => words[name]).attr("title", (name) => words[name]);
    cast
      .attr("aria-pressed", isCast)
      .property("hidden", view === "graph")
      .text(words.viewAs(view === "cast" ? ["Person *", "PyObject *"] : ["PyObject *"]));
  };
}

export function createPicture(host: HTMLElement, { embedded, onPick, onToggleCast }: PictureOptions): Picture {
  const root = select(host).append("div").attr("class", "picture");
  const stage = root.append("div").attr("class", "picture-stage");
  const svg = stage.append("svg").attr("class", "figure").attr("role", "group");
  const layer = svg.append("g");
  // The steps say in words all that the footer shows.
  const footer = root.append("svg").attr("class", "figure picture-footer").attr("aria-hidden", true);
  const footerLayer = footer.append("g");
  const camera = createCamera(svg, layer, embedded);
  const wordButtons = addButtons(root.node() as HTMLElement, camera, onToggleCast);
  let shown: { scene: Scene; figure: Figure; lighting: Lighting } | undefined;

  const showFooter = (scene: Scene) =>
    footer.attr(
      "height",
      drawFooter(footerLayer, scene, host.clientWidth || 320, scene.view === "graph" ? CORNER_BUTTONS : 0),
    );

  function redraw(scene: Scene): Figure {
    const hadFocus = layer.node()?.matches(":focus-within");
    const figure = drawFigure(layer, scene);
    enablePicking(layer, onPick, (spot) => camera.keepInSight(spot, cameraTime()));
    if (hadFocus) layer.select<SVGGElement>("[tabindex='0']").node()?.focus({ preventScroll: true });
    return figure;
  }

  function show(scene: Scene, duration: number): void {
    const before = shown;
    const figure = before && sharesFigure(before.scene, scene) ? before.figure : redraw(scene);
    const lighting = figure.light(scene);
    shown = { scene, figure, lighting };
    layer.classed("is-cast", Boolean(scene.isCast));
    wordButtons(scene);
    showFooter(scene);

    const isNewStep = figure === before?.figure && scene.step !== before.scene.step;
    const isNewShape = figure.width !== before?.figure.width || figure.height !== before.figure.height;
    if (isNewShape) camera.open(figure, lighting.spot);
    else if (isNewStep && lighting.spot) camera.keepInSight(lighting.spot, duration);

    const travels = isNewStep && duration > 0;
    layer.interrupt();
    lighting.move(travels ? 0 : 1);
    if (travels)
      layer
        .transition()
        .duration(duration)
        .tween("marker", () => lighting.move);
  }

  const resizes = new ResizeObserver(() => {
    if (!shown) return;
    showFooter(shown.scene);
    camera.open(shown.figure, shown.lighting.spot);
  });
  resizes.observe(root.node() as HTMLElement);

  return {
    show,
    destroy() {
      resizes.disconnect();
      layer.interrupt();
      svg.interrupt();
      root.remove();
    },
  };
}
