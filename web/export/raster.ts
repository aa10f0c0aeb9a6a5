// A snapshot painted on a canvas, and saved as PNG.

import type { Mark, Paint, Snapshot } from "./snapshot.ts";

/** Safari on a phone makes no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16_000;

function paintMark(context: CanvasRenderingContext2D, { fill, stroke, line, shape }: Mark): void {
  const dip = (brush: "fillStyle" | "strokeStyle", { colour, opacity }: Paint) =>
    Object.assign(context, { [brush]: colour, globalAlpha: opacity });
  if (fill) dip("fillStyle", fill);
  if ("text" in shape) {
    const { style, weight, size, family } = shape.font;
    context.font = `${style} ${weight} ${size} ${family}`;
    context.textAlign = shape.anchor === "middle" ? "center" : shape.anchor;
    context.fillText(shape.text, shape.x, shape.y);
    return;
  }
  const path = new Path2D(shape.path);
  if (fill) context.fill(path);
  if (!stroke) return;
  Object.assign(dip("strokeStyle", stroke), { lineWidth: line.width, lineCap: line.cap, lineJoin: line.join });
  context.setLineDash(line.dashes);
  context.stroke(path);
}

/** Resizes the canvas to fit. A picture too large for `wantedScale` is painted smaller. */
export function paint({ width, height, marks }: Snapshot, canvas: HTMLCanvasElement, wantedScale: number) {
  const scale = Math.min(
    wantedScale,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  Object.assign(canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.textRendering = "optimizeSpeed"; // without ligatures, which would join the underscores of a name
  for (const mark of marks) {
    const { a, b, c, d, e, f } = mark.matrix;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.transform(a, b, c, d, e, f);
    paintMark(context, mark);
  }
  return context;
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}
