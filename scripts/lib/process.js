// Running other programs, and ending a script cleanly when one fails.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { root } from "./paths.js";

/** A fault whose message says everything, so that no stack is printed. */
export class Failure extends Error {}

/**
 * Runs a program to its end, in the project's root unless told otherwise. A quiet one is heard only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ quiet?: boolean, cwd?: string }} [options]
 */
export function run(program, args, { quiet = false, cwd = root } = {}) {
  // On Windows, npm and emcmake are batch files, which only a shell starts.
  const shell = process.platform === "win32";
  const quoted = shell ? args.map((arg) => `"${arg}"`) : args;
  const done = spawnSync(program, quoted, { cwd, shell, stdio: quiet ? "pipe" : "inherit", maxBuffer: 2 ** 28 });
  if (done.status === 0) return;
  const heard = done.error?.message ?? (quiet ? `${done.stdout}${done.stderr}` : "");
  throw new Failure(`${heard}\n${program} failed.`.trim());
}

/**
 * Maps items through an asynchronous function, as many at once as there are processors.
 * @template T, R
 * @param {readonly T[]} items
 * @param {(item: T) => Promise<R>} work
 */
export async function mapInParallel(items, work) {
  /** @type {R[]} */
  const results = [];
  const waiting = items.entries();
  const worker = async () => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}

/**
 * Runs a script and returns whether it succeeded. A failure is printed, and sets the exit status.
 * @param {() => unknown} script
 */
export async function main(script) {
  try {
    await script();
    return true;
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
    return false;
  }
}

/**
 * Runs every step, even after one fails, and then fails if any did.
 * @param {[name: string, step: () => unknown][]} steps
 */
export async function runSteps(steps) {
  const failed = [];
  for (const [name, step] of steps) {
    const start = performance.now();
    const passed = await main(step);
    console.log(`${passed ? "ok" : "FAILED"}: ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
    if (!passed) failed.push(name);
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}`);
}
