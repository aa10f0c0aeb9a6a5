// What a reader downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../../scripts/lib/paths.js";
import { printTable } from "./report.ts";

export const DOWNLOADS = {
  engine: ["engine.js", "typelens.wasm"],
  page: ["index.html", "icon.svg", "typelens.js"],
};

export const gzip = (data: Uint8Array | string) => gzipSync(data, { level: 9 });

export const gzippedKilobytes = (files: string[]) =>
  files.reduce((sum, file) => sum + gzip(readFileSync(join(dist, file))).length, 0) / 1000;

export function reportSizes(): void {
  const rows = Object.entries(DOWNLOADS).map(([name, files]) => [name, files.join(", "), gzippedKilobytes(files)]);
  printTable("Sizes", ["Download", "Files", "kB, gzipped"], rows);
}
