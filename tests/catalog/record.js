// node tests/catalog/record.js: writes outcomes.json, what the walk's calls do in the ten real CPythons.
// A class has one line. Each of its names maps an outcome to its versions, as a hexadecimal mask whose bit 0 is 3.6.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { namesIn } from "../../scripts/catalog/walk.js";
import { cpython, VERSIONS } from "../../scripts/lib/cpython.js";
import { root } from "../../scripts/lib/paths.js";
import { classes, isCalled, OUTCOMES, reach, WALKER } from "./classes.js";

/** Each class is walked in a process of its own, since its calls may spoil the interpreter. */
const DRIVER = `
import os, signal
def walk(binding, names):
    if os.fork() == 0:
        signal.alarm(5)
        exec(binding, globals())
        for name in names if isinstance(cls, type) else ():
            use(cls, name)
            print(end="|")
        print(flush=True)
        os._exit(0)
    assert os.wait()[1] == 0, binding
`;

/** @type {Record<string, Record<string, Record<string, number>>>} */
const masks = {};
for (const [index, python] of VERSIONS.entries()) {
  const walks = [...classes.values()].filter(isCalled).flatMap((each) => {
    const binding = reach(each, python);
    return binding ? [{ key: each.key, binding, names: namesIn(each.names, python) }] : [];
  });
  const calls = walks.map(({ binding, names }) => `walk(${JSON.stringify(binding)}, ${JSON.stringify(names)})`);
  const input = [WALKER, DRIVER, ...calls].join("\n");
  const lines = execFileSync(cpython(python), ["-s", "-W", "ignore", "-"], { input }).toString().split("\n");
  for (const [at, { key, names }] of walks.entries()) {
    const outcomes = lines[at]?.split("|") ?? [];
    for (const [place, name] of names.entries()) {
      const outcome = outcomes[place]?.trim();
      if (!outcome) continue;
      const byName = masks[key] ?? {};
      byName[name] = { ...byName[name], [outcome]: (byName[name]?.[outcome] ?? 0) | (1 << index) };
      masks[key] = byName;
    }
  }
}

/** @param {string} _ @param {unknown} value */
const hexadecimal = (_, value) => (typeof value === "number" ? value.toString(16) : value);
const rows = Object.entries(masks).map(([key, names]) => `"${key}": ${JSON.stringify(names, hexadecimal)}`);
writeFileSync(join(root, OUTCOMES), `{\n${rows.join(",\n")}\n}\n`);
