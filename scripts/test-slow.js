// npm run test:slow [-- NAME...] [--web]: the tests in tests/slow/, which install large tools or build from scratch.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { buildDist } from "./lib/dist.js";
import { filesUnder } from "./lib/paths.js";
import { Failure, main, run } from "./lib/process.js";

await main(async () => {
  const { values, positionals } = parseArgs({ options: { web: { type: "boolean" } }, allowPositionals: true });
  const known = filesUnder("tests/slow", /\.slow\.ts$/).map((path) => basename(path, ".slow.ts"));
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no slow test "${unknown}". There are: ${known.join(", ")}.`);
  await buildDist(values);
  const files = (positionals.length > 0 ? positionals : known).map((name) => `tests/slow/${name}.slow.ts`);
  run("node", ["--import", "tsx", "--test", "--test-reporter=spec", "--test-concurrency=1", ...files]);
});
