// Runs a hostile program, and asserts what must hold whatever it does.
import assert from "node:assert/strict";
import { watchedEngine } from "../harness.ts";

/** The limit of 128 MB, the one allocation that passes it, and the reply. */
const MOST_MEGABYTES = 200;
const LIMIT_NAMES = /\b(work|memory|nesting|output|source)\b/;

export const titleOf = (source: string) => JSON.stringify(source.length > 90 ? `…${source.slice(-90)}` : source);

export async function contain(source: string) {
  const { engine, memory } = await watchedEngine();
  const before = process.cpuUsage();
  const { status, error } = engine.run(source);
  const { user, system } = process.cpuUsage(before);
  const megabytes = Math.round(memory.buffer.byteLength / 2 ** 20);
  assert.ok(megabytes <= MOST_MEGABYTES, `${megabytes} MB`);
  if (status === "limit") assert.match(error?.message ?? "", LIMIT_NAMES);
  assert.equal(engine.run("class A(int): pass\nprint(isinstance(A(), int))").stdout, "True\n");
  return { status, error, megabytes, seconds: (user + system) / 1e6 };
}
