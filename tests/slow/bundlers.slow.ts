// The packed package, outside the checkout, as the usual bundlers and a TypeScript project for Node see it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.js";
import { useBrowser } from "../browser/harness.ts";
import { outputOf, scratch } from "../package/harness.ts";
import { pack } from "../package/installed.ts";

const { newPage } = useBrowser();

const TOOLS = ["webpack@5.114.5", "webpack-cli@6", "esbuild@0.28.2", "vite@8.4.6", "@types/node@20"];

const FILES = {
  "index.html": '<div id="figure" style="height: 600px"></div><script type="module" src="./main.js"></script>',
  "main.js": `import { createEngine, mount } from "typelens";
    const code = "import typing\\nprint(isinstance([], typing.Sized))";
    mount(document.querySelector("#figure"), { scenario: { code }, compact: true });
    createEngine().then((engine) => { document.title = engine.run(code).stdout; });`,
  "server.mts": `import { createEngine } from "typelens/engine";
    process.stdout.write((await createEngine()).run("print(1)").stdout);`,
};

/** Each writes a site into the folder of its name. esbuild alone does not copy the wasm, so that is given to it. */
const BUILDS = {
  webpack: "webpack ./main.js --mode production --output-path webpack",
  esbuild:
    "esbuild main.js node_modules/typelens/dist/typelens.wasm --bundle --format=esm --loader:.wasm=copy --entry-names=[name] --outdir=esbuild",
  vite: "vite build --outDir vite",
};

test("the packed package", async (context) => {
  const folder = scratch(context, FILES);
  outputOf(folder, ["npm", "install", "--prefix", ".", "--no-audit", "--no-fund", pack(context), ...TOOLS]);

  await context.test("type-checks without the browser's types", () => {
    const forNode = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022", "--types", "node"];
    outputOf(folder, [join(root, "node_modules/.bin/tsc"), ...forNode, "server.mts"]);
  });

  for (const [name, command] of Object.entries(BUILDS)) {
    await context.test(`works through ${name}`, async () => {
      outputOf(folder, ["npx", ...command.split(" ")]);
      const built = readdirSync(join(folder, name), { recursive: true, encoding: "utf8" });
      const page = await newPage();
      await page.route("**/*", (route) => {
        const path = new URL(route.request().url()).pathname.slice(1);
        if (built.includes(path)) return route.fulfill({ path: join(folder, name, path) });
        return route.fulfill({ contentType: "text/html", body: readFileSync(join(folder, "index.html")) });
      });
      await page.goto("/index.html");
      await page.locator("[data-node=list]").waitFor();
      await page.waitForFunction(() => document.title !== "");
      assert.equal(await page.title(), "True");
    });
  }
});
