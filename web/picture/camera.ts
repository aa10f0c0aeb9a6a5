// Zoom, pan and fit.

import type { Selection } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { bottom, centre, clamp, type Rect, right, type Size } from "./geometry.ts";
import { createOverflowSigns, type Side } from "./overflow.ts";
import { leastScaleAt } from "./room.ts";
import type { Layer } from "./scene.ts";

/** The figures of one article should have labels of about one size. */
const LARGEST_FIT = { inPage: 1.6, embedded: 1.2 };
/** What is kept in sight has this much above it, where its number or a heading may be. */
const BORDER = 12;
const MOVE_MS = 200;
/** Of the window. The rest stays in sight, so that the reader keeps their place. */
const PAN_SHARE = 0.7;

export interface Camera {
  /** Opens on a figure: whole if it can be read so, or else the part around `spot`. */
  open(figure: Rect, spot: Rect | undefined, viewport: Size): void;
  fit(): void;
  zoomBy(factor: number): void;
  keepInSight(spot: Rect, duration?: number): void;
}

export function createCamera(
  stage: Selection<HTMLDivElement, unknown, null, undefined>,
  svg: Selection<SVGSVGElement, unknown, null, undefined>,
  layer: Layer,
  embedded: boolean,
  prefersStillness: () => boolean,
): Camera {
  const element = svg.node() as SVGSVGElement;
  let figure: Rect = { x: 0, y: 0, width: 1, height: 1 };
  const moveTime = () => (prefersStillness() ? 0 : MOVE_MS);
  let viewport: Size = figure;
  const largestFit = embedded ? LARGEST_FIT.embedded : LARGEST_FIT.inPage;
  const fitScale = () => Math.min(largestFit, viewport.width / figure.width, viewport.height / figure.height);

  /** An article must still scroll under a wheel or a finger. So must the page, while the whole figure is in sight. */
  function isMeantForUs(event: MouseEvent | TouchEvent): boolean {
    if ("touches" in event) return event.touches.length > 1 || (!embedded && zoomTransform(element).k > fitScale());
    if (event.type === "wheel") return !embedded || event.ctrlKey;
    return event.button === 0;
  }

  const showOverflow = createOverflowSigns(stage, panTowards);

  function onZoom({ transform }: D3ZoomEvent<SVGSVGElement, unknown>): void {
    layer.attr("transform", transform.toString());
    const [x, y] = transform.apply([figure.x, figure.y]);
    showOverflow({ x, y, width: figure.width * transform.k, height: figure.height * transform.k }, viewport);
  }

  const behaviour = zoom<SVGSVGElement, unknown>()
    .filter(isMeantForUs)
    .clickDistance(4)
    .extent(() => [
      [0, 0],
      [viewport.width, viewport.height],
    ])
    .on("zoom", onZoom);
  svg.call(behaviour).on("dblclick.zoom", null);

  function moveTo(transform: ZoomTransform, duration = moveTime()): void {
    if (duration > 0) svg.transition().duration(duration).call(behaviour.transform, transform);
    else svg.call(behaviour.transform, transform);
  }

  /** As near to centred on `spot` as leaves no needless blank beside the figure. */
  function framing(spot: Rect, scale: number): ZoomTransform {
    const offset = (middle: number, whole: number, room: number) =>
      whole * scale <= room ? (room - whole * scale) / 2 : clamp(room / 2 - middle * scale, room - whole * scale, 0);
    const { width, height } = viewport;
    const { x, y } = centre(spot);
    const left = offset(x - figure.x, figure.width, width) - figure.x * scale;
    return zoomIdentity.translate(left, offset(y, figure.height, height)).scale(scale);
  }

  function panTowards(side: Side): void {
    const now = zoomTransform(element);
    const x = now.invertX(viewport.width * (0.5 + side.x * PAN_SHARE));
    const y = now.invertY(viewport.height * (0.5 + side.y * PAN_SHARE));
    moveTo(framing({ x, y, width: 0, height: 0 }, now.k));
  }

  return {
    open(opened, spot, size) {
      [figure, viewport] = [opened, size];
      behaviour.scaleExtent([Math.min(fitScale(), 1) / 2, 3]);
      const scale = Math.max(fitScale(), leastScaleAt(viewport.width));
      moveTo(framing(spot ?? { ...figure, height: 0 }, scale), 0);
    },
    fit: () => moveTo(framing(figure, fitScale())),
    zoomBy: (factor) => behaviour.scaleBy(svg.transition().duration(moveTime()), factor),
    keepInSight(spot, duration) {
      const now = zoomTransform(element);
      const { width, height } = viewport;
      const isAcross = now.applyX(spot.x) >= 0 && now.applyX(right(spot)) <= width;
      const isDown = now.applyY(Math.max(0, spot.y - BORDER)) >= -1 && now.applyY(bottom(spot)) <= height;
      if (!isAcross || !isDown) moveTo(framing(spot, now.k), duration);
    },
  };
}
