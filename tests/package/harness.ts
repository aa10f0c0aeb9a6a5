// Scratch folders, and running the command as a user would.
import assert from "node:assert/strict";
import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { TestContext } from "node:test";
import { dist } from "../../scripts/lib/paths.js";
import { readFragment } from "../../web/scenario/link.ts";
import type { Scenario } from "../../web/scenario/scenario.ts";

export const COMMAND = join(dist, "command.js");

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A new folder with these files in it, which lasts as long as the test. */
export function scratch(context: TestContext, files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "typelens-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFiles(folder, files);
  return folder;
}

export function execute(cwd: string, [program = "", ...args]: string[], options: SpawnSyncOptions = {}) {
  return spawnSync(program, args, { cwd, maxBuffer: 2 ** 26, ...options, encoding: "utf8" });
}

/** The output of a program that must succeed. */
export function outputOf(cwd: string, command: string[], options?: SpawnSyncOptions): string {
  const { status, stdout, stderr, error } = execute(cwd, command, options);
  assert.equal(status, 0, `${command.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

export async function firstLine(stream: Readable): Promise<string> {
  for await (const line of createInterface(stream)) return line;
  return assert.fail("the program ended without a word");
}

/** Starts the server for the length of the test, and gives the address that it is bound to: loopback's. */
export async function startServer(context: TestContext, cwd: string, args: string[], command = COMMAND) {
  const server = spawn("node", [command, ...args], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  const line = await firstLine(server.stdout);
  return line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? assert.fail(line);
}

/** The scenario that a printed link, or the text of a single file, holds. */
export function scenarioIn(text: string): Scenario {
  const reading = readFragment(text.match(/#s=[\w-]+/)?.[0] ?? "");
  return reading.status === "ok" ? reading.scenario : assert.fail(`${reading.status}: ${text.slice(0, 200)}`);
}
