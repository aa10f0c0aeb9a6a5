// The libraries that are bundled into dist/ ask for their notices to go with them.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist, read, root } from "../lib/paths.js";
import { Failure } from "../lib/process.js";
import { readManifest } from "../lib/tools.js";

const IN_THE_WASM = `The WebAssembly core also holds these, under the MIT licence above:
cJSON, copyright Dave Gamble and cJSON contributors
musl, copyright Rich Felker, et al.
Emscripten's runtime, copyright the Emscripten authors
`;

/** @type {Set<string>} */
const bundled = new Set();

/**
 * Gives the names of the packages among the files that went into a bundle, and keeps them for licenses.txt.
 * @param {string[]} paths
 */
export function notePackages(paths) {
  const names = paths.flatMap((path) => path.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  for (const name of names) bundled.add(name);
  return names;
}

/** @param {string} name */
function noticeOf(name) {
  const folder = `node_modules/${name}`;
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Failure(`${name} is bundled, but has no licence file.`);
  return `=== ${name} ${readManifest(folder).version} ===\n\n${read(`${folder}/${file}`)}`;
}

/** @param {Iterable<string>} packages */
export function noticesOf(packages) {
  return [read("LICENSE"), IN_THE_WASM, ...[...new Set(packages)].sort().map(noticeOf)].join("\n");
}

export function writeNotices() {
  writeFileSync(join(dist, "licenses.txt"), noticesOf(bundled));
}
