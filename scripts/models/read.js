// The Python models in core/lib/, as the engine gets them.
import { filesUnder, read } from "../lib/paths.js";
import { moduleName } from "./module-name.js";
import { wordsOf } from "./names.js";
import { shrink } from "./shrink.js";

export function readModels() {
  return filesUnder("core", /^core\/lib\/.*\.py$/).map((path) => ({
    path,
    module: moduleName(path),
    source: shrink(read(path)),
  }));
}

/** Every word in the models, those inside strings included. */
export const modelWords = () => new Set(readModels().flatMap(({ source }) => wordsOf(source)));

/**
 * The names by which a program or the C code may ask for something in a model, and among them the builtins.
 * @returns {[Set<string>, Set<string>]}
 */
export function namesKnownOutside() {
  const catalog = read("core/catalog/catalog.json");
  const builtins = catalog.match(/^"builtins": .*/m)?.[0] ?? "";
  const strings = filesUnder("core", /\.[ch]$/).flatMap((path) => read(path).match(/"\w+(\([\w */]*\))?"/g) ?? []);
  return [new Set(wordsOf(catalog + strings.join())), new Set(wordsOf(builtins))];
}
