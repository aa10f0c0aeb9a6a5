// Type-checks the Python. A model named typing.py would hide the real module, so models are checked from a copy.
import { spawnSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { filesUnder, root } from "../lib/paths.js";
import { Failure, run } from "../lib/process.js";
import { ensurePrograms } from "../lib/tools.js";
import { moduleName } from "../models/module-name.js";

const STAGE = join(root, "build/mypy/stage");

/**
 * Private modules stay at the top, where other models import them. The rest move into a package.
 * @param {string} path
 */
function staged(path) {
  if (path.startsWith("core/lib/_model/")) return `_model/${basename(path)}`;
  const name = moduleName(path);
  return name.startsWith("_") ? `${name}.py` : path.replace("core/lib/", "models/");
}

/** @param {string[]} files */
function checkModels(files) {
  rmSync(STAGE, { recursive: true, force: true });
  const all = filesUnder("core/lib", /\.pyi?$/);
  for (const path of all) cpSync(join(root, path), join(STAGE, staged(path)), { preserveTimestamps: true });
  const stubs = all.filter((path) => path.startsWith("core/lib/_model/")).map((path) => basename(path, ".pyi"));
  writeFileSync(join(STAGE, "_model/__init__.pyi"), stubs.map((name) => `from _model.${name} import *\n`).join(""));
  const settings = ["--config-file", join(root, "core/lib/mypy.ini"), "--cache-dir", "../cache"];
  const done = spawnSync("mypy", [...settings, ...files.map(staged)], { cwd: STAGE, encoding: "utf8" });
  if (done.status === 0) return;
  const originals = new Map(all.map((path) => [staged(path), path]));
  throw new Failure(done.stdout.replace(/^[^:\n]+(?=:)/gm, (path) => originals.get(path) ?? path) + done.stderr);
}

/** @param {string[]} files */
export function mypy(files) {
  ensurePrograms(["mypy"]);
  const models = files.filter((path) => path.startsWith("core/lib/"));
  const others = files.filter((path) => !models.includes(path));
  if (others.length > 0) run("mypy", ["--strict", "--cache-dir", "build/mypy/cache", ...others], { quiet: true });
  if (models.length > 0) checkModels(models);
}
