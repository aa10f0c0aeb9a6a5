// The built engine, and the few ways in which these tests question it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock } from "node:test";
import { createEngine, type PythonVersion, type TraceReply } from "../../wasm-bindings/engine.ts";

export function read(path: string): string {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

export const wasm = readFileSync(new URL("../../dist/typelens.wasm", import.meta.url));
export const engine = await createEngine({ wasm });

/** Traces the last check of a program that must not be refused. */
export function traceLast(source: string, python: PythonVersion = "3.14"): TraceReply {
  const run = engine.run(source, { python });
  assert.ok(run.status === "ok" || run.status === "exception", run.error?.message);
  assert.ok(run.checkCount > 0, run.error?.message);
  return engine.trace(source, { python, check: run.checkCount - 1 });
}

/** Traces the last class statement, except clause or type() call. */
export function traceLastEvent(source: string): TraceReply {
  return engine.trace(source, { event: engine.run(source).events.length - 1 });
}

/** Asserts the fields that `expected` names, and ignores the others. */
export function assertFields(actual: object | null | undefined, expected: object): void {
  assert.ok(actual, `nothing to compare with ${JSON.stringify(expected)}`);
  const named = Object.keys(expected).map((key) => [key, (actual as Record<string, unknown>)[key]]);
  assert.deepEqual(Object.fromEntries(named), expected);
}

/** A new engine, and the memory of its first wasm instance. */
export async function watchedEngine() {
  const instantiate = mock.method(WebAssembly, "Instance");
  const engine = await createEngine({ wasm });
  engine.run(""); // the first call makes the instance
  const instance = instantiate.mock.calls[0]?.result as WebAssembly.Instance;
  mock.reset(); // a mock would keep every instance alive
  return { engine, memory: instance.exports.memory as WebAssembly.Memory };
}
