// The whole check as an animated GIF: which frames it has, and how long each is shown.

import type { Remote } from "comlink";
import type { Frame } from "./gif.ts";
import type { Sheet } from "./sheet.ts";
import type { Encoder } from "./worker.ts";

export const MOST_STEPS = 150;
/** Keeps the file small enough to upload: a long check gives its marker fewer frames. */
const MOST_FRAMES = 300;
const MOST_FRAMES_A_STEP = 8;
const MILLISECONDS = { moving: 70, reading: 1600, ending: 4000 };
const STEPS_SAMPLED = 8;
const END_OF_FILE = ";";

export async function toGif(encoder: Remote<Encoder>, sheet: Sheet, steps: readonly number[]): Promise<Blob> {
  /** The frames in which the marker moves and comes to rest. */
  async function framesOf(step: number, count: number): Promise<Frame[]> {
    const isLast = step === steps.at(-1);
    const snapshotAt = sheet.turnTo(step, isLast);
    const rest = isLast ? MILLISECONDS.ending : MILLISECONDS.reading;
    const frames = [];
    for (let frame = 1; frame <= count; frame++) {
      frames.push({ ...(await snapshotAt(frame / count)), delay: frame === count ? rest : MILLISECONDS.moving });
    }
    return frames;
  }

  const stride = Math.ceil(steps.length / STEPS_SAMPLED);
  const samples: Frame[] = [];
  for (const step of steps.toReversed().filter((_, index) => index % stride === 0)) {
    samples.push(...(await framesOf(step, 1)));
  }
  const palette = await encoder.choosePalette(samples);

  const framesAStep = Math.min(MOST_FRAMES_A_STEP, Math.floor(MOST_FRAMES / steps.length));
  const parts = [];
  let previous: Frame | undefined;
  for (const step of steps) {
    // Where only the first frame is shown, as in a preview, it should be a step at rest.
    const frames = await framesOf(step, previous ? framesAStep : 1);
    parts.push(await encoder.encodeFrames(frames, previous, palette));
    previous = frames.at(-1);
  }
  return new Blob([...parts, END_OF_FILE], { type: "image/gif" });
}
