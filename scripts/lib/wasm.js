// Builds the core as wasm, and joins it with the library as dist/typelens.wasm.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { numberBytes } from "../library/encode.js";
import { buildC } from "./cmake.js";
import { dist, root } from "./paths.js";

/** The pieces of the latest wasm build, from which the page is bundled: core.wasm, library.bin, parts/ and covers.json. */
export const wasmPieces = join(root, "build/wasm-pieces");

/**
 * A wasm module may end with sections of any data, which its host can read by name.
 * @param {string} name
 * @param {Buffer} data
 */
function customSection(name, data) {
  const content = Buffer.concat([Buffer.from(numberBytes(name.length)), Buffer.from(name), data]);
  return Buffer.concat([Buffer.from([0, ...numberBytes(content.length)]), content]);
}

/** @param {boolean} dev */
export function buildWasm(dev) {
  const folder = buildC(dev ? "wasm-dev" : "wasm");
  rmSync(wasmPieces, { recursive: true, force: true });
  for (const piece of ["core.wasm", "library.bin", "parts", "covers.json"]) {
    cpSync(join(folder, piece), join(wasmPieces, piece), { recursive: true });
  }
  const library = customSection("typelens-library", readFileSync(join(folder, "library.bin")));
  writeFileSync(join(dist, "typelens.wasm"), Buffer.concat([readFileSync(join(folder, "core.wasm")), library]));
}
