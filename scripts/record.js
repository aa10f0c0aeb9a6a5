// npm run record -- FOLDER...: writes each folder's expected.json from the ten real CPythons.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VERSIONS } from "./lib/cpython.js";
import { Failure, main, mapInParallel } from "./lib/process.js";
import { record } from "./lib/recording.js";

/**
 * @param {string} folder
 * @param {string} name
 */
async function recordRow(folder, name) {
  const recorded = await record(readFileSync(join(folder, name), "utf8")).catch((error) => {
    throw error.stderr === undefined ? error : new Failure(`${name}: CPython ended with ${error.signal ?? error.code}`);
  });
  const unsteady = VERSIONS.filter((version) => !recorded.some(({ versions }) => versions.includes(version)));
  if (unsteady.length > 0) console.warn(`${name} differs from run to run in ${unsteady.join(", ")}`);
  return `${JSON.stringify(name)}: [\n${recorded.map((group) => `  ${JSON.stringify(group)}`).join(",\n")}]`;
}

await main(async () => {
  const folders = process.argv.slice(2);
  if (folders.length === 0) throw new Failure("Name a case folder.");
  for (const folder of folders) {
    const programs = readdirSync(folder).filter((name) => name.endsWith(".py"));
    const rows = await mapInParallel(programs.sort(), (name) => recordRow(folder, name));
    writeFileSync(join(folder, "expected.json"), `{\n${rows.join(",\n")}\n}\n`);
    console.log(`${folder}: ${programs.length} programs`);
  }
});
