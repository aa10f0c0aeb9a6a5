// The worker that encodes exported pictures, off the main thread. It is not the engine's, so that a reader who exports
// nothing never downloads it.
import { expose } from "comlink";
import { choosePalette, encodeFrames } from "./gif.ts";
import { toPng } from "./raster.ts";
import { toSvg } from "./vector.ts";

const encoder = { toPng, toSvg, choosePalette, encodeFrames };

export type Encoder = typeof encoder;

expose(encoder);
