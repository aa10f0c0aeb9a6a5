// What a reader downloads.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { dist } from "../../scripts/lib/paths.js";
import { printTable } from "./report.ts";

export const ENGINE_FILES = ["engine.js", "typelens.wasm"];

export const gzip = (data: Uint8Array | string) => gzipSync(data, { level: 9 });

const kilobytes = (files: string[], compress: (data: Uint8Array) => Uint8Array) =>
  files.reduce((sum, file) => sum + compress(readFileSync(join(dist, file))).length, 0) / 1000;

export function reportSizes(): void {
  const parts = readdirSync(join(dist, "parts")).map((name) => `parts/${name}`);
  const downloads = [ENGINE_FILES, ["typelens.js"], ...parts.map((part) => [part])];
  const rows = downloads.map((files) => [
    files.join(", ").replace(/-\w{8}\.js$/, ""),
    kilobytes(files, gzip),
    kilobytes(files, brotliCompressSync),
  ]);
  printTable("Sizes", ["Files", "kB, gzipped", "kB with Brotli"], rows);
}
