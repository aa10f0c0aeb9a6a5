// The real CPython releases that the engine models. Patch releases answer some checks differently, so each is pinned.
import { condaProgram } from "./tools.js";

export const RELEASES = "3.6.15 3.7.12 3.8.20 3.9.23 3.10.22 3.11.17 3.12.15 3.13.16 3.14.8 3.15.1".split(" ");
export const VERSIONS = RELEASES.map((release) => release.replace(/\.\d+$/, ""));

/**
 * The interpreter of a version such as "3.9". The first use installs conda-forge's build.
 * @param {string} version
 */
export function cpython(version) {
  return condaProgram("python", [`python=${RELEASES[VERSIONS.indexOf(version)]}`], `cpython/${version}`);
}
