// The real CPython releases that the engine models. Patch releases answer some checks differently, so each is pinned.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./paths.js";
import { Failure, run } from "./process.js";
import { findOnPath } from "./tools.js";

export const RELEASES = "3.6.15 3.7.12 3.8.20 3.9.23 3.10.22 3.11.17 3.12.15 3.13.16 3.14.8 3.15.1".split(" ");
export const VERSIONS = RELEASES.map((release) => release.replace(/\.\d+$/, ""));

/**
 * The interpreter of a version such as "3.9". The first use installs conda-forge's build.
 * @param {string} version
 */
export function cpython(version) {
  const prefix = join(cache, "cpython", version);
  const python = join(prefix, "bin", "python");
  if (existsSync(python)) return python;
  if (!findOnPath("micromamba")) throw new Failure(`CPython ${version} is installed with micromamba: put it on PATH.`);
  const release = RELEASES[VERSIONS.indexOf(version)];
  run("micromamba", ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", `python=${release}`]);
  return python;
}
