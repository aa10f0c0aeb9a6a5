// The name by which each file of core/lib/ is imported.
import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path/posix";
import { root } from "../lib/paths.js";

/**
 * As in Python, a folder with an __init__.py is a package. Any other folder only groups files.
 * @param {string} folder
 * @returns {string[]}
 */
function packagesDownTo(folder) {
  if (!existsSync(join(root, folder, "__init__.py"))) return [];
  return [...packagesDownTo(dirname(folder)), basename(folder)];
}

/**
 * A private file, such as `_deque.py`, is a top-level module wherever it lies. The methods of a builtin type are in
 * the module `native.<type>`.
 * @param {string} path From the project's root.
 */
export function moduleName(path) {
  const name = basename(path, extname(path));
  const packages = packagesDownTo(dirname(path));
  if (name === "__init__") return packages.join(".");
  if (name.startsWith("_")) return name;
  if (path.startsWith("core/lib/builtins/")) return `native.${name}`;
  return [...packages, name].join(".");
}
