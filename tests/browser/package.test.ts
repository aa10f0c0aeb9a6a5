// What the command serves and writes, and what the package exports, in a browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/paths.js";
import type { Handle } from "../../web/index.ts";
import { COMMAND, outputOf, scratch, startServer } from "../package/harness.ts";
import { settled, useBrowser } from "./harness.ts";
import { assertSteps, element, PETS } from "./hosts.ts";
import { program } from "./views.ts";

const browser = useBrowser();
/** The page's global, for the functions that run there. */
declare const handle: Handle;

test("the served page, the written file and the printed link all open on the program", async (context) => {
  const code = `${PETS}\nprint("</script><!--<script>猫")\n`;
  const folder = scratch(context, { "pets.py": code });
  outputOf(folder, ["node", COMMAND, "html", "pets.py", "-o", "pets.html"]);
  for (const address of [
    await startServer(context, folder, ["pets.py"]),
    pathToFileURL(join(folder, "pets.html")).href,
    outputOf(folder, ["node", COMMAND, "link", "pets.py", "--base", browser.origin()]),
  ]) {
    const page = await browser.newPage();
    await page.goto(address);
    await assertSteps(page.locator("body"));
    assert.equal(await program(page).inputValue(), code);
  }
});

test("a release's offline file opens on the example", async () => {
  outputOf(root, ["npm", "run", "offline"]);
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL(join(root, "build/typelens.html")).href);
  await settled(page);
  await page.locator(".question h2", { hasText: "isinstance(bag, Sized) False" }).waitFor();
});

test("the module's mount and defineElement work", async () => {
  const script = `import { defineElement, mount } from "/index.js";
    defineElement();
    window.handle = mount(document.querySelector("main"), { scenario: { code: ${JSON.stringify(PETS)} }, compact: true });`;
  const body = `<!doctype html><main style="height: 640px"></main>${element()}<script type="module">${script}</script>`;
  browser.host("/module.html", { body });
  const page = await browser.newPage();
  await page.goto("/module.html");
  await assertSteps(page.locator("body > main"));
  const changed = await page.evaluate(
    () =>
      new Promise((resolve) => {
        handle.on("change", ({ result, scenario }) => result === false && resolve(scenario.check));
        handle.set({ check: 1 });
      }),
  );
  assert.equal(changed, 1);
  await page.evaluate(() => handle.unmount());
  assert.equal(await page.locator("body > main *").count(), 0);
  await page.locator("type-lens").scrollIntoViewIfNeeded();
  await assertSteps(page.locator("type-lens"));
});
