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
/** The last of the 256 is for "as in the frame before". */
const COLOURS = 255;
const STEPS_SAMPLED = 8;

/** Turns the sheet to a step, and returns the function that paints it at some progress. */
type Painter = (step: number) => (progress: number) => ImageData;

function painterOf(sheet: Sheet, lastStep: number | undefined): Painter {
  const canvas = document.createElement("canvas");
  return (step) => {
    const snapshotAt = sheet.turnTo(step, step === lastStep);
    return (progress) => {
      const snapshot = snapshotAt(progress);
      const scale = Math.min(1.5, LONGEST_SIDE / Math.max(snapshot.width, snapshot.height));
      return paint(snapshot, canvas, scale).getImageData(0, 0, canvas.width, canvas.height);
    };
  };
}

/** One palette for all frames: with several, the marker would leave a trail of slightly different shades. */
function choosePalette(painter: Painter, steps: readonly number[]): Palette {
  const stride = Math.ceil(steps.length / STEPS_SAMPLED);
  const images = steps.toReversed().flatMap((step, index) => (index % stride ? [] : [painter(step)(1).data]));
  const pixels = new Uint8ClampedArray(images.reduce((size, { length }) => size + length, 0));
  for (const [index, image] of images.entries()) pixels.set(image, index * image.length);
  return quantize(pixels, COLOURS);
}

export async function toGif(sheet: Sheet, steps: readonly number[]): Promise<Blob> {
  const framesAStep = Math.min(MOST_FRAMES_A_STEP, Math.floor(MOST_FRAMES / steps.length));
  const painter = painterOf(sheet, steps.at(-1));
  const colours = choosePalette(painter, steps);
  const transparentIndex = colours.length;
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;

  function addFrame({ data, width, height }: ImageData, delay: number): void {
    const now = applyPalette(data, colours);
    // Most pixels are as they were, and as transparent ones they cost almost nothing to store.
    const changes = now.map((colour, pixel) => (colour === before?.[pixel] ? transparentIndex : colour));
    const palette = before ? undefined : [...colours, [0, 0, 0]];
    gif.writeFrame(changes, width, height, { palette, delay, transparent: !palette, transparentIndex, dispose: 1 });
    before = now;
  }

  for (const step of steps) {
    const imageAt = painter(step);
    const rest = step === steps.at(-1) ? MILLISECONDS.ending : MILLISECONDS.reading;
    // Where only the first frame is shown, as in a preview, it should be a step at rest.
    for (let frame = before ? 1 : framesAStep; frame <= framesAStep; frame++) {
      addFrame(imageAt(frame / framesAStep), frame === framesAStep ? rest : MILLISECONDS.moving);
      await new Promise((resume) => setTimeout(resume)); // the page stays alive meanwhile
    }
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
