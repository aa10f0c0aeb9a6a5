// A link as a QR code.

import { encode } from "uqr";
import { Refusal } from "./refusal.ts";

/** The bytes that the largest QR code holds. */
const CAPACITY = 2953;
const MODULE_PIXELS = 8;
const QUIET_ZONE = 4;

export function paintQrCode(link: string, canvas: HTMLCanvasElement): void {
  if (link.length > CAPACITY) throw new Refusal("long-link", CAPACITY);
  const { size, data } = encode(link, { border: QUIET_ZONE, boostEcc: true });
  Object.assign(canvas, { width: size * MODULE_PIXELS, height: size * MODULE_PIXELS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(MODULE_PIXELS, MODULE_PIXELS);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? "#000" : "#fff";
      context.fillRect(x, y, 1, 1);
    }
  }
}
