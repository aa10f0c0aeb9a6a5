// npm run py -- FILE.py [--python 3.N] [--sanitize] [--json] [--check N]: runs a program on the native build.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildC } from "./lib/cmake.js";
import { nativeEngine } from "./lib/engines.js";
import { Failure, main } from "./lib/process.js";

await main(async () => {
  const { values, positionals } = parseArgs({
    options: {
      python: { type: "string", default: "3.14" },
      sanitize: { type: "boolean" },
      json: { type: "boolean" },
      check: { type: "string" },
    },
    allowPositionals: true,
  });
  const folder = buildC(values.sanitize ? "sanitized" : "native", "driver");
  const [file] = positionals;
  if (!file) return console.log("Built. Name a program to run it, or - for standard input.");
  const source = readFileSync(file === "-" ? 0 : file, "utf8");
  const request = values.check ? { call: "trace", check: Number(values.check) } : { call: "run" };
  const engine = nativeEngine(folder);
  const reply = await engine.call({ ...request, source, python: values.python }).finally(engine.close);
  if (values.json || values.check) return console.log(JSON.stringify(reply));
  process.stdout.write(reply.stdout);
  const { status, error } = reply;
  if (error) throw new Failure(`[${status}] line ${error.line}: ${error.type}: ${error.message}`);
});
