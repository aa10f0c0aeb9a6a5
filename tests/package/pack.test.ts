// The tarball that npm packs.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist } from "../../scripts/lib/paths.js";
import { readManifest } from "../../scripts/lib/tools.js";
import { outputOf, scratch } from "./harness.ts";
import { assertInstalls } from "./installed.ts";

test("the packed package works in an empty folder", async (context) => {
  // Packed from a copy without "prepare", which would rebuild dist/ under the other tests.
  const copy = scratch(context, { "package.json": JSON.stringify({ ...readManifest("."), scripts: {} }) });
  cpSync(dist, join(copy, "dist"), { recursive: true });
  await assertInstalls(context, join(copy, outputOf(copy, ["npm", "pack", "--silent"]).trim()));
});
