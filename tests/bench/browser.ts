// A Chromium and a loopback server that gzips, and first visits to it over a fast or a slow line.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import type { CDPSession, Page } from "playwright-core";
import { launch, WIDE } from "../browser/harness.ts";
import { gzip } from "./sizes.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const HEADERS = {
  "content-encoding": "gzip",
  "cache-control": "max-age=3600",
  "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
  // Cross-origin isolation gives performance.now() a resolution of microseconds.
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

export const THROTTLED = "9 Mbit/s, 60 ms, 4x CPU";

async function throttle(session: CDPSession): Promise<void> {
  const line = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export async function startBrowser() {
  const bodies = new Map<string, Buffer>();
  let bytesSent = 0;
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    const body = bodies.get(path);
    if (!body) return void response.writeHead(404).end();
    bytesSent += body.length;
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { ...HEADERS, "content-type": type, "content-length": body.length }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await launch();

  return {
    version: browser.version(),
    /** The bytes sent since this visit began. */
    bytesSent: () => bytesSent,
    /** Compresses now, so that no visit waits for it. */
    host: (path: string, body: Uint8Array | string) => bodies.set(path, gzip(body)),
    hostFiles(prefix: string, folder: string, files: string[]) {
      for (const file of files) {
        if (!bodies.has(`${prefix}/${file}`)) this.host(`${prefix}/${file}`, readFileSync(join(folder, file)));
      }
    },
    /** Serves every file of a build's page. */
    hostBuild(prefix: string, folder: string) {
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll(sep, "/"));
      this.hostFiles(
        prefix,
        folder,
        files.filter((path) => /^(index\.html|icon\.svg|typelens.*\.js|parts\/.+)$/.test(path)),
      );
    },
    /** A visit has a process of its own, and empty HTTP and code caches. */
    async visit<Result>(isThrottled: boolean, use: (page: Page, session: CDPSession) => Promise<Result>) {
      const context = await browser.newContext({ baseURL, viewport: WIDE, locale: "en-US" });
      try {
        context.setDefaultTimeout(120_000);
        const page = await context.newPage();
        const session = await context.newCDPSession(page);
        if (isThrottled) await throttle(session);
        bytesSent = 0;
        return await use(page, session);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}

export type Browser = Awaited<ReturnType<typeof startBrowser>>;
