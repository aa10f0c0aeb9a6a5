// Tries a list of names on the engine. A refusal ends a run, so the walk goes on in a new one from the next name.
import { VERSIONS } from "../lib/cpython.js";

/**
 * The names that a version lists.
 * @param {import("./data.js").Entry[]} entries
 * @param {string} python
 */
export const namesIn = (entries, python) =>
  entries.filter(({ versions }) => versions & (1 << VERSIONS.indexOf(python))).map(({ name }) => name);

/**
 * @param {import("../lib/engines.js").Runner} engine
 * @param {string} python
 * @param {string} setUp Python that defines `attempt(name)`. If it is refused itself, so is every name.
 * @param {string[]} names
 */
export async function walk(engine, python, setUp, names) {
  const outcome = { working: /** @type {string[]} */ ([]), faults: /** @type {string[]} */ ([]) };
  /** @type {Map<string, string>} What each attempt printed, even if it was then refused. */
  const printed = new Map();
  let left = names;
  while (left.length > 0) {
    const loop = `for name in ${JSON.stringify(left)}:\n    print(end="\\0")\n    attempt(name)\n`;
    const { status, stdout, error } = await engine.run(`${setUp}\n${loop}`, python);
    const outputs = stdout.split("\0").slice(1);
    const started = outputs.length;
    for (const [index, name] of left.slice(0, started).entries()) printed.set(name, outputs[index] ?? "");
    outcome.working.push(...left.slice(0, status === "ok" ? started : Math.max(0, started - 1)));
    if (status === "exception")
      outcome.faults.push(`${left[started - 1] ?? "set-up"}: ${error?.type}: ${error?.message}`);
    left = started === 0 ? [] : left.slice(started);
  }
  return { ...outcome, printed };
}

/**
 * Fetches names from a module. Asking for the type refuses one that is only an opaque value.
 * @param {import("../lib/engines.js").Runner} engine
 * @param {string} python
 * @param {string} module
 * @param {string[]} names
 */
export const walkModule = (engine, python, module, names) =>
  walk(engine, python, `import ${module}\ndef attempt(name): type(getattr(${module}, name))`, names);
