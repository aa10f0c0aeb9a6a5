// The worker: the engine and the layout, off the main thread.
import { expose } from "comlink";
import { engineFromBytes } from "../wasm-bindings/instance.ts";
import type { News } from "./engine/client.ts";
import { createService } from "./engine/service.ts";
import { unpack } from "./engine/unpack.ts";

const report = (news: News) => postMessage(news);

async function start(core: string, calls: MessagePort | undefined): Promise<void> {
  try {
    const { engine, addPart } = engineFromBytes(await unpack(core));
    expose({ ...createService(engine), addPart }, calls);
    report("ready");
  } catch (error) {
    report({ failure: String(error) });
  }
}

// The first message brings a port, in which calls wait until the engine is ready. The second brings the core.
self.onmessage = ({ ports: [calls] }) => {
  report("launched"); // no sooner: until the script has run, Chromium holds messages back on the page's thread
  self.onmessage = ({ data }: MessageEvent<string>) => start(data, calls);
};
