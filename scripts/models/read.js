// The Python models in core/lib/, as the engine gets them.
import { filesUnder, read } from "../lib/paths.js";
import { shrink } from "./shrink.js";

export function readModels() {
  return filesUnder("core", /^core\/lib\/.*\.py$/).map((path) => ({
    path,
    module: path.replace(/^core\/lib\/|(\/__init__)?\.py$/g, "").replaceAll("/", "."),
    source: shrink(read(path)),
  }));
}

/** Every word in the models, those inside strings included. */
export const modelWords = () => new Set(readModels().flatMap(({ source }) => source.match(/\w+/g) ?? []));
