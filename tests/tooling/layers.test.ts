// Dependencies run one way: a file includes or imports only from its own layer and those below.
import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/lib/paths.js";

const LOWEST_FIRST = [
  "core/catalog",
  "core/object",
  "core/check",
  "core/lang",
  "core/builtins",
  "core/explain",
  "wasm-bindings",
  "web",
  "command",
];

const layerOf = (path: string) => LOWEST_FIRST.findIndex((layer) => path.startsWith(`${layer}/`));
const sources = ["core", "wasm-bindings", "web", "command"].flatMap((folder) => filesUnder(folder, /\.([ch]|tsx?)$/));

function dependencies(path: string): string[] {
  const named = (pattern: RegExp) => [...read(path).matchAll(pattern)].map((match) => String(match[1]));
  const beside = (name: string) => posix.join(posix.dirname(path), name);
  return [
    ...named(/^#\s*include "(.+?)"/gm).map((name) => (name.startsWith(".") ? beside(name) : `core/${name}`)),
    ...named(/(?:from |import\(?\s*)"(\..+?)"/g).map(beside),
  ];
}

test("every source file belongs to a layer", () => {
  const strays = sources.filter((path) => layerOf(path) < 0);
  assert.deepEqual(strays, []);
});

test("no layer depends on one above it", () => {
  const edges = sources.flatMap((from) => dependencies(from).map((to) => ({ from, to })));
  assert.ok(edges.some(({ from, to }) => from.startsWith("core/object/") && to.startsWith("core/catalog/")));
  const upward = edges.filter(({ from, to }) => layerOf(to) > layerOf(from));
  assert.deepEqual(upward, []);
});

test("the core knows no JSON", () => {
  const users = sources.filter((path) => path.startsWith("core/") && /#\s*include .cJSON/.test(read(path)));
  assert.deepEqual(users, []);
});
