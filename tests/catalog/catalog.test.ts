// Every name in the catalog either works or is refused: it is never missing, and using it never crashes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { type Class, readCatalog } from "../../scripts/catalog/data.js";
import { withModuleTable } from "../../scripts/catalog/table.js";
import { namesIn, walk, walkModule } from "../../scripts/catalog/walk.js";
import { VERSIONS } from "../../scripts/lib/cpython.js";
import { distEngine } from "../../scripts/lib/engines.js";
import { read } from "../../scripts/lib/paths.js";

const { modules, classes } = readCatalog();
const engine = await distEngine();
const WALKER = read("tests/catalog/walk.py");

/** Python that binds `cls` to the class, if a module names it or one of the walker's samples may be an instance. */
function reach({ key, module, qualname, tpName }: Class, python: string): string | undefined {
  for (const [holder, entries] of modules) {
    const isOwn = (name: string) => holder === module && name === qualname;
    const holding = entries.filter(({ name, detail }) => (tpName ? detail === key : isOwn(name)));
    const [name] = namesIn(holding, python);
    if (name) return `import ${holder}\ncls = ${holder}.${name}`;
  }
  const sampled = `cls = next((type(s) for s in samples() if type(s).__name__ == "${qualname}"), None)`;
  return module === "builtins" ? sampled : undefined;
}

/** Collects the faults of every walk, by version, and checks that the walks got somewhere. */
async function assertSound(
  walks: (python: string) => Iterable<[string, () => ReturnType<typeof walk>]>,
  least: number,
) {
  const versionsByFault = new Map<string, string[]>();
  const starved = [];
  for (const python of VERSIONS) {
    let working = 0;
    for (const [subject, start] of walks(python)) {
      const outcome = await start().catch((error) => ({ working: [], faults: [`crash: ${error.message}`] }));
      working += outcome.working.length;
      for (const fault of outcome.faults.map((text) => `${subject}: ${text}`)) {
        versionsByFault.set(fault, [...(versionsByFault.get(fault) ?? []), python]);
      }
    }
    if (working < least) starved.push(`only ${working} names work in ${python}`);
  }
  const report = [...starved, ...[...versionsByFault].map(([fault, versions]) => `${fault} [${versions}]`)];
  assert.ok(report.length === 0, report.join("\n"));
}

test("every name of every module works or is refused", () =>
  assertSound(function* (python) {
    for (const [module, entries] of modules) {
      yield [module, () => walkModule(engine, python, module, namesIn(entries, python))];
    }
  }, 500));

test("every name of every class works or is refused", () =>
  assertSound(function* (python) {
    for (const each of classes.values()) {
      const binding = reach(each, python);
      const attempt = `def attempt(name): not isinstance(cls, type) or use(cls, name, ${each.tpName ? "True" : "False"})`;
      const names = namesIn(each.names, python);
      if (binding) yield [each.key, () => walk(engine, python, `${WALKER}\n${binding}\n${attempt}`, names)];
    }
  }, 2000));

test("the table of modules in docs/python.md is current (npm run docs)", async () => {
  const page = read("docs/python.md");
  assert.equal(page, await withModuleTable(engine, page));
});
