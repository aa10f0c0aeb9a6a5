// Dependencies run one way: a file includes or imports only from its own layer and those below.
import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { readModels } from "../../scripts/models/read.js";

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

/** Which C may call into each folder of models. The rest, the checks and the explainer among it, runs no model. */
const CALLERS: Record<string, string[]> = {
  "core/lib/interpreter/": ["core/object/", "core/lang/", "core/builtins/"],
  "core/lib/builtins/": ["core/builtins/"],
  "core/lib/pasted/": ["core/lang/"],
  "core/lib/fixes/": ["wasm-bindings/"],
  // These two are called only once the program has loaded them.
  "core/lib/stdlib/warnings/warnings.py": ["core/object/error.c"],
  "core/lib/stdlib/io/_streams.py": ["core/lang/vm/finalizers.c"],
};

/** Each place where C names a model, with the function that it wants if that is a literal too. */
const modelCalls = sources.flatMap((from) =>
  [...read(from).matchAll(/\b(?:call_model|model_value|load_model|EMIT_MODEL)\(\w+,\s*"(.+?)"(?:,\s*"(\w+)")?/g)].map(
    ([, module, name]) => ({ from, module, name }),
  ),
);
const models = new Map(readModels().map((model) => [model.name, model]));

test("C calls only the models that are meant for its layer", () => {
  assert.ok(modelCalls.some(({ module }) => module === "_paste"));
  const strays = modelCalls.filter(({ from, module = "" }) => {
    const folder = Object.keys(CALLERS).find((prefix) => models.get(module)?.path.startsWith(prefix));
    return !folder || !CALLERS[folder]?.some((caller) => from.startsWith(caller));
  });
  assert.deepEqual(strays, []);
});

test("every function that C calls by name is in its model", () => {
  const missing = modelCalls.filter(
    ({ module = "", name }) =>
      name && !new RegExp(`^(def |class )?${name}\\b`, "m").test(models.get(module)?.source ?? ""),
  );
  assert.deepEqual(missing, []);
});

test("the model imports no sharing, export or course, and sharing and exports do not import each other", () => {
  const forbidden: [from: RegExp, to: RegExp][] = [
    [/^web\/(model|scenario|publish)\//, /^web\/(share\/|export\/|lessons\/(course|data))/],
    [/^web\/share\//, /^web\/export\//],
    [/^web\/export\//, /^web\/share\//],
  ];
  for (const [from, to] of forbidden) {
    const imported = sources.filter((path) => from.test(path)).flatMap(dependencies);
    assert.notEqual(imported.length, 0);
    assert.deepEqual(
      imported.filter((path) => to.test(path)),
      [],
    );
  }
});

test("the core knows no JSON", () => {
  const users = sources.filter((path) => path.startsWith("core/") && /#\s*include .cJSON/.test(read(path)));
  assert.deepEqual(users, []);
});
