// The sample tutorials: each point has a figure that steps, and that says what the text says and what CPython does.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Locator } from "playwright-core";
import { dist, read } from "../../scripts/lib/paths.js";
import { ensurePrograms } from "../../scripts/lib/tools.js";
import { engine } from "../engine/harness.ts";
import { outputOf } from "../package/harness.ts";
import { useBrowser } from "./harness.ts";
import { button } from "./views.ts";

const browser = useBrowser();

/** For each point, the answer and the kind of step that its text describes. */
const CLAIMS: Record<string, [answer: boolean, step: string][]> = {
  isinstance: [
    [true, "exact-type"],
    [true, "mro-item"],
    [true, "tuple-item"],
    [false, "plain-metaclass"],
    [true, "hook-call"],
    [true, "exact-type"],
    [true, "class-attribute"],
    [true, "subclass-hook"],
    [true, "mro-item"],
  ],
  "type-and-object": [
    [true, "mro-item"],
    [true, "exact-type"],
    [false, "mro-item"],
    [true, "verdict"],
    [true, "mro-item"],
    [false, "mro-item"],
    [true, "exact-type"],
    [true, "mro-item"],
    [true, "mro-item"],
  ],
};

/** Each figure's attributes and program, without the author's caption. */
const figuresIn = (path: string) =>
  read(path)
    .match(/<type-lens.*?<\/type-lens>/gs)
    ?.map((figure) => figure.replace(/ caption="[^"]*"/, ""));

async function openTutorial(name: string): Promise<Locator[]> {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(dist, `tutorials/${name}.html`)).href);
  return page.locator("type-lens").all();
}

for (const [name, claims] of Object.entries(CLAIMS)) {
  test(`the tutorial "${name}"`, async () => {
    ensurePrograms(["python3"]);
    const figures = await openTutorial(name);
    const points = read(`web/tutorials/${name}.md`).match(/^## \d/gm);
    assert.deepEqual([figures.length, points?.length], [claims.length, claims.length]);

    for (const [index, figure] of figures.entries()) {
      const [answer, step] = claims[index] ?? [];
      const scenario = () => figure.evaluate((lens: HTMLElementTagNameMap["type-lens"]) => lens.scenario);
      const { code = "", check, target } = await scenario();
      assert.equal(engine.run(code).stdout, outputOf(dist, ["python3", "-c", code]));
      const { result, steps } = engine.trace(code, target ? { event: Number(target.split(":")[1]) } : { check });
      assert.deepEqual([result, steps.find(({ kind }) => kind === step)?.kind], [answer, step], code);

      await figure.scrollIntoViewIfNeeded();
      await figure.locator(".stage text").first().waitFor();
      if ((await figure.getAttribute("show")) === "graph") continue;
      if ((await figure.getAttribute("guess-first")) !== null) await button(figure, "True").click();
      if (!target) await figure.locator(".question h2", { hasText: answer ? /True$/ : /False$/ }).waitFor();
      assert.ok(await figure.getByText("Play", { exact: true }).isVisible(), "the text names this control");
      await button(figure, "Next step").click();
      assert.equal((await scenario()).step, 1, code);
      await figure.getByRole("link", { name: "Open in the full page" }).waitFor();
    }
  });

  test(`the tutorial "${name}" has the same figures in Chinese, and they speak Chinese`, async () => {
    assert.deepEqual(figuresIn(`web/tutorials/${name}.zh.md`), figuresIn(`web/tutorials/${name}.md`));
    const [first] = await openTutorial(`${name}.zh`);
    await button(first as Locator, "播放").waitFor();
    await first?.page().getByRole("link", { name: "English" }).click();
    await button(first as Locator, "Play").waitFor();
  });
}
