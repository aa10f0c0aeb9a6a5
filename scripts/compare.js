// npm run compare -- FOLDER|FILE.py... [--python 3.N] [--sanitize | --dist]: holds the engine against expected.json.
// With --accept, each folder's refusals become the ones that the tests expect.
import { parseArgs } from "node:util";
import { compare, readCases, writeRefusals } from "./lib/cases.js";
import { buildC } from "./lib/cmake.js";
import { distEngine, nativeEngine } from "./lib/engines.js";
import { Failure, main } from "./lib/process.js";

await main(async () => {
  const { values, positionals } = parseArgs({
    options: {
      python: { type: "string" },
      sanitize: { type: "boolean" },
      dist: { type: "boolean" },
      accept: { type: "boolean" },
    },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Failure("Name a case folder or one of its programs.");
  if (values.accept && (values.python || positionals.some((path) => path.endsWith(".py")))) {
    throw new Failure("--accept needs whole folders, in every version.");
  }
  const casesByPath = new Map(positionals.map((path) => [path, readCases(path)]));
  const engine = values.dist
    ? await distEngine()
    : nativeEngine(buildC(values.sanitize ? "sanitized" : "native", "driver"));
  for (const [path, cases] of casesByPath) {
    const { isSound, faults, summary } = await compare(engine, cases, values.python);
    console.log([...faults, `${path}: ${summary}`].join("\n"));
    if (!isSound) process.exitCode = 1;
    else if (values.accept) writeRefusals(path, faults);
  }
  engine.close();
});
