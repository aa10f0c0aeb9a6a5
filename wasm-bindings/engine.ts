// The engine as an ES module for browsers and Node: loads typelens.wasm from beside this file.
import { engineFromBytes } from "./instance.ts";
import type { Engine } from "./protocol.ts";

export * from "./protocol.ts";

export interface EngineOptions {
  /** The bytes of typelens.wasm, for a bundler or a host that keeps the file elsewhere. */
  wasm?: BufferSource;
}

async function load(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    const { readFile } = await import("node:fs/promises"); // Node's fetch cannot read files
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`typelens: ${url} answered ${response.status}`);
  return response.arrayBuffer();
}

export async function createEngine({ wasm }: EngineOptions = {}): Promise<Engine> {
  return engineFromBytes(wasm ?? (await load(new URL("typelens.wasm", import.meta.url)))).engine;
}
