// npm run docs: brings the table of modules in docs/python.md up to date.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withModuleTable } from "./catalog/table.js";
import { buildC } from "./lib/cmake.js";
import { nativeEngine } from "./lib/engines.js";
import { read, root } from "./lib/paths.js";
import { main } from "./lib/process.js";

await main(async () => {
  const engine = nativeEngine(buildC("native", "driver"));
  const page = await withModuleTable(engine, read("docs/python.md")).finally(engine.close);
  writeFileSync(join(root, "docs/python.md"), page);
});
