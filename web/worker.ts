// The worker: the engine and the layout, off the main thread.
import packedWasm from "virtual:wasm";
import { expose } from "comlink";
import { engineFromBytes } from "../wasm-bindings/instance.ts";
import { createService } from "./engine/service.ts";

function unpack(base64: string): Promise<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at); // Uint8Array.from is far slower
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

expose(createService(async () => engineFromBytes(await unpack(packedWasm))));
