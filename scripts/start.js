// npm start [-- --port N]: builds the page and serves it on loopback.
import { parseArgs } from "node:util";
import { buildDist } from "./lib/dist.js";
import { dist } from "./lib/paths.js";
import { main } from "./lib/process.js";

await main(async () => {
  const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
  console.log("Building typelens");
  await buildDist();
  const { context } = await import("esbuild");
  const host = "127.0.0.1";
  // Given no port, esbuild takes a free one, 8000 if it can.
  const server = await (await context({})).serve({ servedir: dist, host, ...(port && { port: Number(port) }) });
  console.log(`typelens is at http://${host}:${server.port}/ (Ctrl+C stops it)`);
});
