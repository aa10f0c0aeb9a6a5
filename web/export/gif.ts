// The whole check as an animated GIF.

import { applyPalette, GIFEncoder, type Palette, quantize } from "gifenc";
import { paint } from "./raster.ts";
import type { Sheet } from "./sheet.ts";

export const MOST_STEPS = 150;
/** Keeps the file small enough to upload: a long check gives its marker fewer frames. */
const MOST_FRAMES = 300;
const MOST_FRAMES_A_STEP = 8;
const LONGEST_SIDE = 960;
const MILLISECONDS = { moving: 70, reading: 1600, ending: 4000 };
const COLOURS = 127;

/** Makes the pixels that are as they were transparent, which is most of them, and costs almost nothing to store. */
function changedPixels(image: ImageData, before: ImageData | undefined, palette: Palette): Uint8Array {
  const indexes = applyPalette(image.data, palette);
  if (!before) return indexes;
  const [now, then] = [new Uint32Array(image.data.buffer), new Uint32Array(before.data.buffer)];
  for (let pixel = 0; pixel < indexes.length; pixel++) if (now[pixel] === then[pixel]) indexes[pixel] = palette.length;
  return indexes;
}

export async function toGif(sheet: Sheet, steps: readonly number[]): Promise<Blob> {
  const framesAStep = Math.min(MOST_FRAMES_A_STEP, Math.floor(MOST_FRAMES / steps.length));
  const canvas = document.createElement("canvas");
  const gif = GIFEncoder();
  let before: ImageData | undefined;

  for (const step of steps) {
    const isLast = step === steps.at(-1);
    const snapshotAt = sheet.turnTo(step, isLast);
    const imageAt = (progress: number) => {
      const snapshot = snapshotAt(progress);
      const scale = Math.min(1.5, LONGEST_SIDE / Math.max(snapshot.width, snapshot.height));
      return paint(snapshot, canvas, scale).getImageData(0, 0, canvas.width, canvas.height);
    };
    const atRest = imageAt(1);
    const colours = quantize(atRest.data, COLOURS);
    // Where only the first frame is shown, as in a preview, it should be a step at rest.
    for (let frame = before ? 1 : framesAStep; frame <= framesAStep; frame++) {
      const isAtRest = frame === framesAStep;
      const image = isAtRest ? atRest : imageAt(frame / framesAStep);
      gif.writeFrame(changedPixels(image, before, colours), image.width, image.height, {
        palette: [...colours, [0, 0, 0]],
        delay: MILLISECONDS[isAtRest ? (isLast ? "ending" : "reading") : "moving"],
        transparent: before !== undefined,
        transparentIndex: colours.length,
        dispose: 1,
      });
      before = image;
      await new Promise((resume) => setTimeout(resume)); // the page stays alive meanwhile
    }
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
