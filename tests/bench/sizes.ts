// What a reader downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { dist } from "../../scripts/lib/paths.js";
import { printTable } from "./report.ts";

export const DOWNLOADS = {
  engine: ["engine.js", "typelens.wasm"],
  page: ["index.html", "icon.svg", "typelens.js"],
};

export const gzip = (data: Uint8Array | string) => gzipSync(data, { level: 9 });

const kilobytes = (files: string[], compress: (data: Uint8Array) => Uint8Array) =>
  files.reduce((sum, file) => sum + compress(readFileSync(join(dist, file))).length, 0) / 1000;

export const gzippedKilobytes = (files: string[]) => kilobytes(files, gzip);

export function reportSizes(): void {
  const rows = Object.entries(DOWNLOADS).map(([name, files]) => [
    name,
    files.join(", "),
    gzippedKilobytes(files),
    kilobytes(files, brotliCompressSync),
  ]);
  printTable("Sizes", ["Download", "Files", "kB, gzipped", "kB with Brotli"], rows);
}
