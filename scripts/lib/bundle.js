// Bundles the TypeScript around dist/typelens.wasm. scripts/bundled.d.ts lists the imports that this adds.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { notePackages } from "./notices.js";
import { dist, filesUnder, read, root } from "./paths.js";
import { run } from "./process.js";
import { readManifest } from "./tools.js";

/** @typedef {import("esbuild").BuildOptions} BuildOptions */

/**
 * @param {string} entry
 * @param {BuildOptions} options
 */
async function bundleToText(entry, options) {
  const { outputFiles } = await build({ ...options, entryPoints: [entry], write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {Record<string, (options: BuildOptions) => unknown>} */
const VIRTUAL_MODULES = {
  "virtual:worker": (options) => bundleToText("web/worker.ts", options),
  "virtual:wasm": () => deflateRawSync(readFileSync(join(dist, "typelens.wasm")), { level: 9 }).toString("base64"),
  "virtual:c-sources": () =>
    Object.fromEntries(filesUnder("core/check", /\.c$/).map((path) => [path.replace("core/", ""), read(path)])),
};

/**
 * The settings for a classic script, which may import the virtual modules and style sheets.
 * @param {boolean} minify
 * @returns {BuildOptions}
 */
function scriptOptions(minify) {
  const common = { absWorkingDir: root, bundle: true, minify };
  const publicUrl = process.env.TYPELENS_PUBLIC_URL || readManifest(".").config.publicUrl;
  /** @param {unknown} value */
  const moduleOf = (value) => ({ contents: `export default ${JSON.stringify(value)}` });
  /** @type {import("esbuild").Plugin} */
  const imports = {
    name: "typelens",
    setup(bundler) {
      bundler.onEnd(({ metafile }) => notePackages(Object.keys(metafile?.inputs ?? {})));
      bundler.onResolve({ filter: /^virtual:/ }, ({ path }) =>
        path in VIRTUAL_MODULES ? { path, namespace: "virtual" } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "virtual" }, async ({ path }) =>
        moduleOf(await VIRTUAL_MODULES[path]?.(scriptOptions(minify))),
      );
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => moduleOf(await bundleToText(path, common)));
    },
  };
  return {
    ...common,
    metafile: true,
    format: "iife",
    target: "es2022",
    loader: { ".py": "text" },
    define: { PUBLIC_URL: JSON.stringify(publicUrl) },
    plugins: [imports],
  };
}

/**
 * @param {string} entry
 * @param {string} name
 * @param {boolean} minify
 * @param {BuildOptions} [options]
 */
function bundleModule(entry, name, minify, options) {
  const output = { entryPoints: [entry], outfile: join(dist, name), external: ["node:*"] };
  return build({ ...scriptOptions(minify), ...output, format: "esm", ...options });
}

/** @param {boolean} minify */
export const bundleEngine = (minify) => bundleModule("wasm-bindings/engine.ts", "engine.js", minify);

/**
 * What the npm package adds to the page: the module to import, and the command.
 * @param {boolean} minify
 */
export async function bundlePackage(minify) {
  await bundleModule("web/index.ts", "index.js", minify);
  await bundleModule("web/command/main.ts", "command.js", minify, { platform: "node" });
}

/** @param {boolean} minify */
export async function bundlePage(minify) {
  await build({
    ...scriptOptions(minify),
    entryPoints: ["web/main.ts"],
    outfile: join(dist, "typelens.js"),
    // The single-file export reads the script's own text from this function, as file:// allows no fetch.
    banner: { js: "(function typelensScript(){" },
    footer: { js: "})();" },
  });
  for (const file of ["index.html", "icon.svg"]) copyFileSync(join(root, "web", file), join(dist, file));
}

export function writeDeclarations() {
  rmSync(join(dist, "types"), { recursive: true, force: true });
  run("npx", ["tsc", "--project", "tsconfig.types.json"], { quiet: true });
  writeFileSync(join(dist, "engine.d.ts"), 'export * from "./types/wasm-bindings/engine.js";\n');
  writeFileSync(join(dist, "index.d.ts"), 'export * from "./types/web/index.js";\n');
}
