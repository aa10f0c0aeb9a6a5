// Serves the page on loopback. No part of a request is ever used as a path on disk.

import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path/posix";
import { complainOf } from "./complaint.ts";

/** What to answer for each path. */
export type Routes = Map<string, () => Promise<string>>;

const HOST = "127.0.0.1";
/** A browser keeps the saved programs of each port apart, so the same one is used whenever it is free. */
export const USUAL_PORT = 8973;
const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

interface Reply {
  status: number;
  body: string;
  type?: string;
}

async function answer(routes: Routes, { headers, method, url = "" }: IncomingMessage): Promise<Reply> {
  // A web site can point a name of its own at this address, and could then read the user's program.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) {
    return { status: 403, body: `typelens answers only as ${HOST} or localhost.` };
  }
  const [path = ""] = url.split("?", 1);
  const route = routes.get(path);
  if (!route || (method !== "GET" && method !== "HEAD")) return { status: 404, body: "typelens has no such page." };
  try {
    return { status: 200, body: await route(), type: TYPES[extname(path)] ?? "text/html" };
  } catch (error) {
    return { status: 500, body: `typelens: ${(error as Error).message}` };
  }
}

/** Resolves to the address of the page. */
export async function serve(routes: Routes, port: number | undefined): Promise<string> {
  const server = createServer(async (request, response) => {
    const { status, body, type = "text/plain" } = await answer(routes, request);
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  });
  const listen = (wanted: number) => once(server.listen(wanted, HOST), "listening");
  const listening = port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port);
  await listening.catch(complainOf(`use port ${port ?? USUAL_PORT}`));
  const bound = server.address() as AddressInfo;
  return `http://${bound.address}:${bound.port}/`;
}
