// The built engine behind one interface, whether it is the native driver or dist/.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { dist } from "./paths.js";

/**
 * @typedef {{ type: string, message: string, line: number | null }} RunError
 * @typedef {{ status: string, stdout: string, error: RunError | null }} Run
 * @typedef {{ run(source: string, python: string): Promise<Run>, close(): void }} Runner `run` rejects on a crash.
 */

/** Far beyond the engine's own limit on work, so only a loop that escapes that limit gets here. */
const HANG_MS = 60_000;

/** @param {string} buildFolder */
function startDriver(buildFolder) {
  const child = spawn(join(buildFolder, "driver"), { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.on("error", () => {}); // A crash is reported once, when the reply fails to come.
  const ended = new Promise((resolve) => child.on("close", (code, signal) => resolve(signal ?? `exit ${code}`)));
  return { child, ended, replies: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
}

/**
 * Talks to tests/native/driver.c, and starts it again after a crash.
 * @param {string} buildFolder
 */
export function nativeEngine(buildFolder) {
  let driver = startDriver(buildFolder);
  /** @param {object} request */
  async function call(request) {
    const { child, ended, replies } = driver;
    const watchdog = setTimeout(() => child.kill(), HANG_MS);
    child.stdin.write(`${JSON.stringify({ now: Date.now(), ...request })}\n`);
    const reply = await replies.next();
    clearTimeout(watchdog);
    if (!reply.done) return JSON.parse(reply.value);
    driver = startDriver(buildFolder);
    throw new Error(`the engine ended with ${await ended}`);
  }
  return {
    call,
    /** @type {Runner["run"]} */
    run: (source, python) => call({ call: "run", source, python }),
    close: () => void driver.child.stdin.end(),
  };
}

/** @returns {Promise<Runner>} */
export async function distEngine() {
  const { createEngine } = await import(pathToFileURL(join(dist, "engine.js")).href);
  const engine = await createEngine();
  return { run: async (source, python) => engine.run(source, { python, utcOffset: 0 }), close() {} };
}
