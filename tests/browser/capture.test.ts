// A captured program on the page: the package's own file, and the comparison with the real answer.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/paths.js";
import { fragmentFor, settled, useBrowser } from "./harness.ts";

const { newPage, open } = useBrowser();

test("the package's file works offline, and keeps a hostile name as text", async (t) => {
  const script = `
import typelens
error = type("</script><b id=injected>@PROGRAM@狗", (Exception,), {})
def refuse(cls, instance): raise error
print(typelens.explain(1, type("Meta", (type,), {"__instancecheck__": refuse})("Guard", (), {}), show=False))`;
  const path = execFileSync("python3", ["-c", script], { cwd: join(root, "capture"), encoding: "utf8" }).trim();
  t.after(() => rmSync(path));
  const page = await newPage({ offline: true });
  await page.goto(pathToFileURL(path).href);
  await settled(page);
  assert.match(
    await page.locator("[data-real-answer=same]").innerText(),
    /also gave <\/script><b id=injected>@PROGRAM@狗/,
  );
  assert.equal(await page.locator("#injected").count(), 0);
});

test("an answer that is not the real one is marked, in both languages", async () => {
  const code = "# Real answer (Python 3.12): False\nprint(isinstance(True, int))\n";
  const cases = [
    [{ py: "3.12" }, /^This is not the real answer.* gave False\. Unless the program was edited/],
    [{ py: "3.9" }, /A different version/],
    [{ py: "3.12", lang: "zh" }, /^这不是真实的结果/],
  ] as const;
  for (const [fields, words] of cases) {
    const page = await open(fragmentFor(code, fields));
    assert.match(await page.locator("[data-real-answer=differs]").innerText(), words);
  }
});

test("a refused import points to the package, in both languages", async () => {
  for (const lang of ["en", "zh"]) {
    const page = await open(fragmentFor("import numpy\nnumpy.array()", { lang }));
    assert.match(await page.locator(".problem").first().innerText(), /typelens\.explain\(obj, cls\)/);
  }
});
