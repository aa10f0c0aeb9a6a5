// The sample tutorials: each point has a figure that steps, and that says what the text says and what CPython does.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, filesUnder, read } from "../../scripts/lib/paths.js";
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
    [true, "hook-call"],
    [false, "plain-metaclass"],
    [true, "exact-type"],
    [true, "subclass-hook"],
    [true, "class-attribute"],
  ],
  "type-and-object": [
    [true, "mro-item"],
    [true, "exact-type"],
    [false, "mro-item"],
    [true, "exact-type"],
    [true, "mro-item"],
    [false, "mro-item"],
    [true, "exact-type"],
    [true, "mro-item"],
  ],
};

for (const path of filesUnder("web/tutorials", /\.md$/)) {
  const name = path.replace(/^.*\/|\.md$/g, "");
  test(`the tutorial "${name}"`, async () => {
    ensurePrograms(["python3"]);
    const claims = CLAIMS[name] ?? [];
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(dist, `tutorials/${name}.html`)).href);
    const figures = await page.locator("type-lens").all();
    assert.deepEqual([figures.length, read(path).match(/^## \d/gm)?.length], [claims.length, claims.length]);

    for (const [index, figure] of figures.entries()) {
      const [answer, step] = claims[index] ?? [];
      const scenario = () => figure.evaluate((lens: HTMLElementTagNameMap["type-lens"]) => lens.scenario);
      const { code = "", check } = await scenario();
      assert.equal(engine.run(code).stdout, outputOf(dist, ["python3", "-c", code]));
      const { result, steps } = engine.trace(code, { check });
      assert.deepEqual([result, steps.find(({ kind }) => kind === step)?.kind], [answer, step], code);

      await figure.scrollIntoViewIfNeeded();
      if ((await figure.getAttribute("guess-first")) !== null) await button(figure, "True").click();
      await figure.locator(".question h2", { hasText: answer ? /True$/ : /False$/ }).waitFor();
      assert.ok(await figure.getByText("Play", { exact: true }).isVisible(), "the text names this control");
      await button(figure, "Next step").click();
      assert.equal((await scenario()).step, 1, code);
      await figure.getByRole("link", { name: "Open in the full page" }).waitFor();
    }
  });
}
