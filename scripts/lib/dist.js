// Writes dist/, installing what that needs.
import { mkdirSync } from "node:fs";
import { writeNotices } from "./notices.js";
import { dist } from "./paths.js";
import { ensureNpmPackages } from "./tools.js";
import { buildWasm } from "./wasm.js";

/**
 * `dev` is quick to build and readable in a debugger. `web` keeps the wasm that is there; `engine` leaves out the page.
 * @param {{ dev?: boolean, web?: boolean, engine?: boolean }} [options]
 */
export async function buildDist({ dev = false, web = false, engine = false } = {}) {
  ensureNpmPackages();
  // These need those packages.
  const { bundleEngine, bundlePackage, bundlePage, writeDeclarations } = await import("./bundle.js");
  const { writeTutorials } = await import("./tutorials.js");
  const { completeCapturePackage } = await import("./capture.js");
  mkdirSync(dist, { recursive: true });
  if (!web) buildWasm(dev);
  await bundleEngine(!dev);
  if (engine) return;
  await Promise.all([bundlePage(!dev), bundlePackage(!dev)]);
  writeTutorials();
  writeNotices();
  await completeCapturePackage();
  if (!dev) writeDeclarations();
}
