// Every name in the catalog either works or is refused: it is never missing, and using it never crashes or raises an
// error that CPython does not.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Class } from "../../scripts/catalog/data.js";
import { withModuleTable } from "../../scripts/catalog/table.js";
import { namesIn, walk, walkModule } from "../../scripts/catalog/walk.js";
import { VERSIONS } from "../../scripts/lib/cpython.js";
import { distEngine } from "../../scripts/lib/engines.js";
import { read } from "../../scripts/lib/paths.js";
import { classes, isCalled, modules, OUTCOMES, reach, WALKER } from "./classes.js";

const engine = await distEngine();
const REAL_OUTCOMES: Record<string, Record<string, Record<string, string>>> = JSON.parse(read(OUTCOMES));

/** What reading and calling the name did in CPython; see record.js. */
function realOutcome(key: string, name: string, python: string): string {
  const masks = Object.entries(REAL_OUTCOMES[key]?.[name] ?? {});
  const found = masks.find(([, mask]) => Number.parseInt(mask, 16) & (1 << VERSIONS.indexOf(python)));
  return found ? `${found[0]} ` : "";
}

async function walkClass(each: Class, binding: string, python: string): ReturnType<typeof walk> {
  const action = isCalled(each) ? "vars(cls)[name], use(cls, name)" : "vars(cls)[name]";
  const attempt = `def attempt(name):\n    if isinstance(cls, type): ${action}`;
  const outcome = await walk(engine, python, `${WALKER}\n${binding}\n${attempt}`, namesIn(each.names, python));
  for (const [name, ours] of outcome.printed) {
    const real = realOutcome(each.key, name, python);
    const agrees = outcome.working.includes(name) ? ours === real : real.startsWith(ours);
    if (!agrees) outcome.faults.push(`${name}: ${ours}but in CPython ${real}`);
  }
  return outcome;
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

test("every name of every class does what it does in CPython, or is refused", () =>
  assertSound(function* (python) {
    for (const each of classes.values()) {
      const binding = reach(each, python);
      if (binding) yield [each.key, () => walkClass(each, binding, python)];
    }
  }, 2000));

test("the table of modules in docs/python.md is current (npm run docs)", async () => {
  const page = read("docs/python.md");
  assert.equal(page, await withModuleTable(engine, page));
});
