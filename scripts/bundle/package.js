// Bundles what the npm package has beside the page: the engine, the module to import, the command and their types.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../lib/paths.js";
import { run } from "../lib/process.js";
import { bundle } from "./esbuild.js";

/**
 * @param {string} entry
 * @param {string} name
 * @param {boolean} minify
 * @param {import("esbuild").BuildOptions} [options]
 */
async function writeModule(entry, name, minify, options) {
  const { text } = await bundle({ entry, minify, options: { format: "esm", ...options } });
  writeFileSync(join(dist, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}

/** It is small, and is not minified, since that would drop its comments for other bundlers. */
export const bundleEngine = () => writeModule("wasm-bindings/engine.ts", "engine.js", false);

/** @type {import("esbuild").Plugin} */
const engineBeside = {
  name: "engine beside",
  setup(bundler) {
    bundler.onResolve({ filter: /wasm-bindings\/engine\.ts$/ }, () => ({ path: "./engine.js", external: true }));
  },
};

/** @param {boolean} minify */
export async function bundlePackage(minify) {
  await writeModule("web/index.ts", "index.js", minify, { plugins: [engineBeside] });
  await writeModule("command/main.ts", "command.js", minify, { platform: "node", plugins: [engineBeside] });
}

export function writeDeclarations() {
  rmSync(join(dist, "types"), { recursive: true, force: true });
  run("npx", ["tsc", "--project", "tsconfig.types.json"], { quiet: true });
  writeFileSync(join(dist, "engine.d.ts"), 'export * from "./types/wasm-bindings/engine.js";\n');
  writeFileSync(join(dist, "index.d.ts"), 'export * from "./types/web/index.js";\n');
}
