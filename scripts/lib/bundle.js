// Bundles the TypeScript around dist/typelens.wasm.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify as terser } from "terser";
import { inlinedImports } from "./inlined.js";
import { notePackages } from "./notices.js";
import { dist, root } from "./paths.js";
import { run } from "./process.js";
import { readManifest } from "./tools.js";

/** @typedef {import("esbuild").BuildOptions} BuildOptions */

/**
 * @param {string} entry
 * @param {boolean} minify
 * @param {BuildOptions} options
 * @returns {Promise<string>} The text, unless it was written to a file.
 */
async function bundle(entry, minify, options) {
  const publicUrl = process.env.TYPELENS_PUBLIC_URL || readManifest(".").config.publicUrl;
  const { metafile, outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify,
    target: "es2022",
    mainFields: ["module", "main"], // only from an ES module can what is unused be left out
    alias: { "d3-color": "./scripts/lib/no-colours.js" },
    loader: { ".py": "text" },
    define: { PUBLIC_URL: JSON.stringify(publicUrl) },
    plugins: [inlinedImports(minify, () => classicScript("web/worker.ts", minify))],
    ...options,
    metafile: true,
  });
  notePackages(Object.keys(metafile.inputs));
  return outputFiles?.[0]?.text ?? "";
}

/**
 * What every reader downloads is worth a second, slower minifier, which saves 3%. The text stays ASCII, so that it
 * means the same on a page in any encoding.
 * @param {string} entry
 * @param {boolean} minify
 * @param {BuildOptions} [options]
 */
async function classicScript(entry, minify, options) {
  const text = await bundle(entry, minify, { format: "iife", write: false, ...options });
  if (!minify) return text;
  const { code = "" } = await terser(text, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false },
  });
  return code;
}

/**
 * @param {string} entry
 * @param {string} name
 * @param {boolean} minify
 * @param {BuildOptions} [options]
 */
const writeModule = (entry, name, minify, options) =>
  bundle(entry, minify, { format: "esm", outfile: join(dist, name), external: ["node:*"], ...options });

/** @param {boolean} minify */
export const bundleEngine = (minify) => writeModule("wasm-bindings/engine.ts", "engine.js", minify);

/**
 * What the npm package adds to the page: the module to import, and the command.
 * @param {boolean} minify
 */
export async function bundlePackage(minify) {
  await writeModule("web/index.ts", "index.js", minify);
  await writeModule("command/main.ts", "command.js", minify, { platform: "node" });
}

/**
 * The text of typelens.js. The single-file export reads it back from the function around it, as file:// allows no fetch.
 * @param {boolean} minify
 */
export const pageScript = (minify) =>
  classicScript("web/main.ts", minify, { banner: { js: "(function typelensScript(){" }, footer: { js: "})();" } });

/** @param {boolean} minify */
export async function bundlePage(minify) {
  writeFileSync(join(dist, "typelens.js"), await pageScript(minify));
  for (const file of ["index.html", "icon.svg"]) copyFileSync(join(root, "web", file), join(dist, file));
}

export function writeDeclarations() {
  rmSync(join(dist, "types"), { recursive: true, force: true });
  run("npx", ["tsc", "--project", "tsconfig.types.json"], { quiet: true });
  writeFileSync(join(dist, "engine.d.ts"), 'export * from "./types/wasm-bindings/engine.js";\n');
  writeFileSync(join(dist, "index.d.ts"), 'export * from "./types/web/index.js";\n');
}
