// The Python models in core/lib/, without what is there only for readers.
import { filesUnder, read } from "../lib/paths.js";
import { moduleName } from "./module-name.js";
import { shrink } from "./shrink.js";

export function readModels() {
  return filesUnder("core/lib", /\.py$/).map((path) => ({ path, name: moduleName(path), source: shrink(read(path)) }));
}
