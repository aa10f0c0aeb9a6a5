// The element in sites that the real generators build from the recipes in docs/embedding.md.
import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import { context as esbuild } from "esbuild";
import MarkdownIt from "markdown-it";
import type { Page } from "playwright-core";
import { read, root } from "../../scripts/lib/paths.js";
import { condaProgram } from "../../scripts/lib/tools.js";
import { useBrowser } from "../browser/harness.ts";
import { assertSteps, PETS } from "../browser/hosts.ts";
import { program } from "../browser/views.ts";
import { outputOf, scratch, writeFiles } from "../package/harness.ts";

const browser = useBrowser();

/** The files of a recipe: each code block under its heading, named by the paragraph before it. */
function recipe(heading: string, siteAddress: string): Record<string, string> {
  const section =
    read("docs/embedding.md")
      .split(`\n### ${heading}\n`)[1]
      ?.split(/\n##+ /)[0] ?? "";
  const text = section
    .replaceAll("https://example.org/typelens", browser.origin())
    .replaceAll("https://notes.example.org/", siteAddress);
  const blocks = new MarkdownIt().parse(text, {}).filter(({ content }) => content);
  const files = blocks.flatMap(({ type, content }, index) =>
    type === "fence" ? [[blocks[index - 1]?.content.match(/^`(.+)`:$/)?.[1], content]] : [],
  );
  return Object.fromEntries(files);
}

/** A folder that holds a recipe's files, and whose site/ is served. */
async function startSite(context: TestContext, heading: string) {
  const server = await esbuild({});
  context.after(() => server.dispose());
  const folder = scratch(context);
  mkdirSync(join(folder, "site"));
  const { port } = await server.serve({ servedir: join(folder, "site"), host: "127.0.0.1", port: 0 });
  const address = `http://127.0.0.1:${port}/`;
  const files = recipe(heading, address);
  writeFiles(folder, files);
  return { folder, address, files };
}

async function visit(address: string): Promise<Page> {
  const page = await browser.newPage();
  // Themes ask for web fonts.
  const isElsewhere = ({ protocol, hostname }: URL) => protocol.startsWith("http") && hostname !== "127.0.0.1";
  await page.route(isElsewhere, (route) => route.abort());
  await page.goto(address);
  return page;
}

/** The program came through the highlighter unchanged, with its attribute, and steps. */
async function assertPets(page: Page): Promise<void> {
  await assertSteps(page.locator("type-lens"));
  const { code, python } = (await page.evaluate(() => document.querySelector("type-lens")?.scenario)) ?? {};
  assert.deepEqual({ code, python }, { code: PETS.slice(0, PETS.lastIndexOf("\n")), python: "3.12" });
}

/** A second page with another program, and a link to the first. */
function birdsPage(pets = ""): string {
  return `${pets.replaceAll("Pets", "Birds").replaceAll("Dog", "Owl").replaceAll("rex", "owl")}\n[To the pets](pets.md)\n`;
}

/** Goes from the birds to the pets and back without a page load, and types the themes' shortcut keys. */
async function assertRoutes(address: string): Promise<void> {
  const page = await visit(address);
  const birds = page.locator(".question h2", { hasText: "isinstance(owl, Animal) True" });
  await birds.waitFor();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await page.getByRole("link", { name: "To the pets" }).click();
  await assertPets(page);
  await program(page).press("Control+End");
  await program(page).pressSequentially(" # s/n,p.f");
  assert.match(await program(page).inputValue(), / # s\/n,p\.f$/);
  await page.goBack();
  await birds.waitFor();
  assert.equal(await page.evaluate(() => performance.timeOrigin), loadedAt);
}

test("Sphinx, from reStructuredText and from MyST, served and from the disk", async (context) => {
  const { folder, address } = await startSite(context, "Sphinx");
  writeFiles(folder, { "index.rst": "Notes\n=====\n\n.. toctree::\n\n   pets\n   truth\n" });
  const sphinx = condaProgram("sphinx-build", ["sphinx=9.1.0", "myst-parser=5.0.0"]);
  outputOf(folder, [sphinx, "--fail-on-warning", ".", "site"]);
  await assertPets(await visit(`${address}pets.html`));
  await assertPets(await visit(pathToFileURL(join(folder, "site/pets.html")).href));
  const page = await visit(`${address}truth.html`);
  await page.locator(".question h2", { hasText: "isinstance(True, int) True" }).waitFor();
  await page.getByRole("button", { name: "Next step" }).click();
  assert.equal(await page.evaluate(() => document.querySelector("type-lens")?.scenario.step), 1);
});

test("MkDocs Material, with instant navigation", async (context) => {
  const { folder, address, files } = await startSite(context, "MkDocs Material");
  writeFiles(folder, { "docs/index.md": birdsPage(files["docs/pets.md"]) });
  outputOf(folder, [condaProgram("mkdocs", ["mkdocs-material=9.7.6"]), "build", "--strict"]);
  await assertRoutes(address);
});

test("VitePress", async (context) => {
  const { folder, address, files } = await startSite(context, "VitePress");
  writeFiles(folder, { "index.md": birdsPage(files["pets.md"]) });
  cpSync(join(root, "tests/slow/vitepress"), folder, { recursive: true });
  outputOf(folder, ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
  outputOf(folder, ["npx", "--no", "--", "vitepress", "build", "--outDir", "site"]);
  await assertRoutes(address);
});
