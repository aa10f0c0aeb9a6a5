// Writes dist/licenses.txt. The libraries that are bundled into dist/ ask for their notices to go with them.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dist, read, root } from "./paths.js";
import { Failure } from "./process.js";
import { readManifest } from "./tools.js";

const IN_THE_WASM = `typelens.wasm also holds these, under the MIT licence above:
cJSON, copyright Dave Gamble and cJSON contributors
musl, copyright Rich Felker, et al.
Emscripten's runtime, copyright the Emscripten authors
`;

/** @type {Set<string>} */
const bundled = new Set();

/** @param {string[]} paths The files that went into a bundle. */
export function notePackages(paths) {
  for (const path of paths) {
    const name = path.match(/.*node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
    if (name) bundled.add(name);
  }
}

/** @param {string} name */
function noticeOf(name) {
  const folder = `node_modules/${name}`;
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Failure(`${name} is bundled, but has no licence file.`);
  return `=== ${name} ${readManifest(folder).version} ===\n\n${read(`${folder}/${file}`)}`;
}

export function writeNotices() {
  const notices = [read("LICENSE"), IN_THE_WASM, ...[...bundled].sort().map(noticeOf)];
  writeFileSync(join(dist, "licenses.txt"), notices.join("\n"));
}
