// Where things are, for every script.
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";

export const root = join(import.meta.dirname, "..", "..");
export const dist = join(root, "dist");

/** Downloads and recordings that outlive a clone. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "typelens");

/**
 * The files at any depth under a folder of the project whose paths match, from the project's root, sorted.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesUnder(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
    .filter((path) => pattern.test(path))
    .sort();
}

/** @param {string} path From the project's root. */
export const read = (path) => readFileSync(join(root, path), "utf8");
