// What the browser tests share: one Chromium and one server of dist/ for each test file.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { dist } from "../../scripts/lib/paths.js";
import { chromiumPath } from "../../scripts/lib/tools.js";

/** The policy that the docs tell a host to use. The page is always served under it. */
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

export const WIDE = { width: 1440, height: 860 };
export const PHONE = { width: 360, height: 640 };

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
};

export interface Served {
  body: string | Uint8Array;
  headers?: Record<string, string>;
}

/** Serves dist/ on loopback, and whatever is put in `extra` by its path. */
export async function serve(extra = new Map<string, Served>()) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const path = pathname === "/" ? "/index.html" : pathname;
    const own = extra.get(path);
    const body = own?.body ?? (await readFile(join(dist, path)).catch(() => undefined));
    const headers = own ? own.headers : { "content-security-policy": STRICT_CSP };
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      ...headers,
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { origin, extra, close: () => server.close().closeAllConnections() };
}

export const launch = () => chromium.launch({ executablePath: chromiumPath() });

/** The plain address of a program. */
export function fragmentFor(code: string, fields: Record<string, string | number> = {}): string {
  const pairs = Object.entries({ code, ...fields }).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `#${pairs.join("&")}`;
}

/** Waits until what is on view has caught up with what was typed or chosen. */
export async function settled(page: Page): Promise<void> {
  await page.locator(".typelens[data-busy=false]").first().waitFor();
}

/** Call once at the top of a test file. A test fails if one of its pages throws. */
export function useBrowser() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  const errors: Error[] = [];

  before(async () => {
    [browser, server] = await Promise.all([launch(), serve()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  /** A blank page in a fresh profile: wide, English, light and without motion unless told otherwise. */
  async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
    const defaults = { viewport: WIDE, locale: "en-US", reducedMotion: "reduce", baseURL: server.origin } as const;
    const context = await browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => errors.push(error.error()));
    return context.newPage();
  }

  return {
    newPage,
    origin: () => server.origin,
    /** Adds a file to the server, such as a page that embeds the component. */
    host: (path: string, served: Served) => server.extra.set(path, served),
    /** Opens the full page at a fragment, and waits for its first picture. */
    async open(fragment = "", options: BrowserContextOptions = {}): Promise<Page> {
      const page = await newPage(options);
      await page.goto(`/${fragment}`);
      await settled(page);
      return page;
    },
  };
}
