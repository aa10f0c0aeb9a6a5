// How the walk reaches each class of the catalog, on the engine and in the real CPythons alike.
import { readCatalog } from "../../scripts/catalog/data.js";
import { namesIn } from "../../scripts/catalog/walk.js";
import { read } from "../../scripts/lib/paths.js";

export const { modules, classes } = readCatalog();
export const WALKER = read("tests/catalog/walk.py");
export const OUTCOMES = "tests/catalog/outcomes.json";

/** The walk calls these classes' methods with odd arguments, in CPython too, so none of them may touch the outside. */
const HARMLESS_MODULES =
  /^(builtins|_?collections|array|_?datetime|decimal|fractions|_?functools|itertools|operator|types|typing)$/;

/** @param {import("../../scripts/catalog/data.js").Class} found */
export const isCalled = ({ module, qualname }) => HARMLESS_MODULES.test(module) || /^(String|Bytes)IO$/.test(qualname);

/**
 * Python that binds `cls` to the class, if a module names it or one of the walker's samples may be an instance.
 * @param {import("../../scripts/catalog/data.js").Class} found
 * @param {string} python
 */
export function reach({ key, module, qualname, tpName }, python) {
  for (const [holder, entries] of modules) {
    const holding = entries.filter(({ name, detail }) =>
      tpName ? detail === key : holder === module && name === qualname,
    );
    const [name] = namesIn(holding, python);
    if (name) return `import ${holder}\ncls = ${holder}.${name}`;
  }
  const sampled = `cls = next((type(s) for s in samples() if type(s).__name__ == "${qualname}"), None)`;
  return module === "builtins" ? sampled : undefined;
}
