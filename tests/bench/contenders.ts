// The engines that are measured side by side, and a page for each that loads it and runs one program.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { cache, dist } from "../../scripts/lib/paths.js";
import { run } from "../../scripts/lib/process.js";
import { ENGINE_FILES } from "./sizes.ts";

export interface Contender {
  name: string;
  /** A file of engines/. */
  adapter: string;
  folder: string;
  files: string[];
  /** Loaded only for a program that imports. */
  library?: string;
}

const PEERS = join(cache, "peers");
const PACKAGES = {
  "@micropython/micropython-webassembly-pyscript": "1.27.0",
  brython: "3.15.1",
  "brython-3.14": "npm:brython@3.14.3",
  pyodide: "314.0.8",
  skulpt: "1.2.0",
};

function peer(name: string, from: keyof typeof PACKAGES, files: string[], library?: string): Contender {
  const version = PACKAGES[from].replace(/.*@/, "");
  const folder = join(PEERS, "node_modules", from);
  return { name: `${name} ${version}`, adapter: name.toLowerCase(), folder, files, library };
}

export const CONTENDERS: Contender[] = [
  { name: "typelens", adapter: "typelens", folder: dist, files: ENGINE_FILES },
  peer("Pyodide", "pyodide", [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
  ]),
  peer("Brython", "brython", ["brython.min.js"], "brython_stdlib.js"),
  peer("Brython", "brython-3.14", ["brython.min.js"], "brython_stdlib.js"),
  // Skulpt's print() imports sys, so its library is always needed.
  peer("Skulpt", "skulpt", ["dist/skulpt.min.js", "dist/skulpt-stdlib.js"]),
  peer("MicroPython", "@micropython/micropython-webassembly-pyscript", ["micropython.mjs", "micropython.wasm"]),
];

/** They go in the cache, so that nobody who only builds or tests has to download them. */
export function installPeers(): void {
  mkdirSync(PEERS, { recursive: true });
  writeFileSync(join(PEERS, "package.json"), JSON.stringify({ private: true, dependencies: PACKAGES }));
  run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: PEERS, quiet: true });
}

function preloadTag(url: string): string {
  if (/(\.mjs|\/engine\.js)$/.test(url)) return `<link rel="modulepreload" href="${url}">`;
  return `<link rel="preload" as="${url.endsWith(".js") ? "script" : "fetch"}"${url.endsWith(".js") ? "" : " crossorigin"} href="${url}">`;
}

/** The page runs the program by itself, so that no round trip to the driver is timed. */
export function pageOf({ adapter }: Contender, urls: string[], source: string): string {
  const entryPoints = [join(import.meta.dirname, "engines", `${adapter}.ts`)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, globalName: "adapter", write: false });
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
${urls.map(preloadTag).join("\n")}
<body><script>${outputFiles[0]?.text}
const loading = adapter.load(${JSON.stringify(urls)});
async function answer(source, start = performance.now()) {
  const run = await loading;
  let stdout;
  try {
    stdout = await run(source);
  } catch (error) {
    stdout = String(error);
  }
  return { stdout, ms: performance.now() - start };
}
const firstAnswer = answer(${JSON.stringify(source)}, 0);
</script>`;
}
