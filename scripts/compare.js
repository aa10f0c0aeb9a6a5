// npm run compare -- FOLDER|FILE.py... [--python 3.N] [--sanitize | --dist]: holds the engine against expected.json.
import { parseArgs } from "node:util";
import { compare, readCases } from "./lib/cases.js";
import { buildC } from "./lib/cmake.js";
import { distEngine, nativeEngine } from "./lib/engines.js";
import { Failure, main } from "./lib/process.js";

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { python: { type: "string" }, sanitize: { type: "boolean" }, dist: { type: "boolean" } },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Failure("Name a case folder or one of its programs.");
  const cases = positionals.flatMap(readCases);
  const engine = values.dist
    ? await distEngine()
    : nativeEngine(buildC(values.sanitize ? "sanitized" : "native", "driver"));
  const { isSound, faults, summary } = await compare(engine, cases, values.python);
  engine.close();
  console.log([...faults, summary].join("\n"));
  if (!isSound) process.exitCode = 1;
});
