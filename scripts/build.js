// npm run build [-- --dev] [--web] [--engine]
import { parseArgs } from "node:util";
import { buildDist } from "./lib/dist.js";
import { main } from "./lib/process.js";

await main(async () => {
  const flag = /** @type {const} */ ({ type: "boolean" });
  await buildDist(parseArgs({ options: { dev: flag, web: flag, engine: flag } }).values);
  console.log("Wrote dist/");
});
