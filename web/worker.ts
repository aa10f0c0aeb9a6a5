// The worker: the engine and the layout, off the main thread.
import { expose } from "comlink";
import { engineFromBytes } from "../wasm-bindings/instance.ts";
import type { News } from "./engine/client.ts";
import { createService } from "./engine/service.ts";

function unpack(base64: string): Promise<ArrayBuffer> {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at); // Uint8Array.from is far slower
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

const report = (news: News) => postMessage(news);

// The one message brings the wasm, and a port in which calls wait until the engine is ready.
self.onmessage = async ({ data, ports: [calls] }: MessageEvent<string>) => {
  report("launched"); // no sooner: until the script has run, Chromium holds messages back on the page's thread
  try {
    expose(createService(engineFromBytes(await unpack(data)).engine), calls);
    report("ready");
  } catch (error) {
    report({ failure: String(error) });
  }
};
