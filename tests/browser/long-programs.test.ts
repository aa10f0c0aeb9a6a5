// Long programs are drawn in part or in stages. None of that may show, to a reader or to a script.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { lines } from "../bench/programs.ts";
import { SHAPES } from "../bench/shapes.ts";
import { fragmentFor, PHONE, settled, useBrowser, WIDE } from "./harness.ts";
import { article, element } from "./hosts.ts";
import { button, press, program } from "./views.ts";

const browser = useBrowser();

const filler = (count: number) => lines(count, (index) => `x = ${index}`);

async function publish(body: string, viewport = WIDE): Promise<Page> {
  browser.host("/article.html", { body: article("/typelens.js", body) });
  const page = await browser.newPage({ viewport });
  await page.goto("/article.html");
  return page;
}

/** Waits until the first match of `selector` is within the box of its ancestor `around`. */
async function comesIntoSight(page: Page, selector: string, around: string): Promise<void> {
  const target = await page.locator(selector).first().elementHandle();
  await page.waitForFunction(
    ([target, around]) => {
      const [inner, outer] = [target, target?.closest(around)].map((each) => each?.getBoundingClientRect());
      if (!inner?.height || !outer) return false;
      return (
        inner.top >= outer.top && inner.bottom <= outer.bottom && inner.right > outer.left && inner.left < outer.right
      );
    },
    [target, around] as const,
  );
}

test("every line in sight has its number, in a window that grows and in an element taller than the window", async () => {
  const page = await browser.open(fragmentFor(filler(300)), { viewport: { ...WIDE, height: 600 } });
  await page.setViewportSize({ ...WIDE, height: 3000 });
  await comesIntoSight(page, "[data-number='110']", ".code");
  await comesIntoSight(await publish(element("height=2800", filler(300))), "[data-number='110']", ".code");
});

test("Tab goes through the marks in both directions, however far apart they are", async () => {
  const page = await browser.open(fragmentFor(lines(3, (index) => `isinstance(${index}, int)\n${filler(198)}`)));
  await program(page).waitFor();
  await page.locator(".row[data-line='1'] button").focus();
  const moves = [
    ["Tab", 201],
    ["Tab", 401],
    ["Shift+Tab", 201],
    ["Shift+Tab", 1],
  ] as const;
  for (const [key, line] of moves) {
    await page.keyboard.press(key);
    await page.locator(`[data-number='${line + 2}']`).waitFor({ state: "attached" });
    assert.equal(await page.locator(".row:focus-within").getAttribute("data-line"), String(line));
  }
});

test("an element keeps its columns while a finding scrolls in and out of sight", async () => {
  const code = `isinstance(True, int)\n${lines(3, (index) => `${filler(100)}isinstance(${index}, str)`)}`;
  const page = await publish(element("check=3", code));
  await comesIntoSight(page, ".row.is-selected", ".code");
  const before = await page.locator(".code").boundingBox();
  await page.locator(".prism-code-editor").evaluate((editor) => editor.scrollTo(0, 0));
  await comesIntoSight(page, ".remark", ".code");
  assert.deepEqual(await page.locator(".code").boundingBox(), before);
});

test("an element that was stepped while hidden opens on its line", async () => {
  const page = await publish(`<div hidden>${element("", `${filler(100)}isinstance(1, int)`)}</div>`, PHONE);
  await page.locator("type-lens").evaluate((lens: HTMLElement & { next(): Promise<void> }) => lens.next());
  await page.locator(".tab", { hasText: "Program" }).dispatchEvent("click");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.evaluate(() => document.querySelector("[hidden]")?.removeAttribute("hidden"));
  await comesIntoSight(page, ".row.is-selected", ".code");
});

test("a line's list of checks starts at its top when the reader comes back to it", async () => {
  const code = "for x in range(400):\n    isinstance(x, int)\nisinstance(1, str)";
  const page = await browser.open(fragmentFor(code, { check: 399 }));
  await button(page, "isinstance(399, int) True").waitFor();
  await press(page, "Next check");
  await press(page, /^Line 2,/);
  await button(page, "isinstance(0, int) True").waitFor();
});

test("a large graph has all its boxes, and the current one, at the moment that the page settles", async () => {
  const page = await browser.open(fragmentFor(`${lines(100, (index) => `class C${index}: pass`)}isinstance(1, C7)`));
  const atOnce = await button(page, "Show all").evaluate((showAll: HTMLElement) => {
    const root = showAll.closest(".typelens") as HTMLElement;
    showAll.click();
    return new Promise((resolve) => {
      new MutationObserver(() => {
        const current = root.querySelector<HTMLElement>("[data-node].is-current")?.dataset.node;
        if (root.dataset.busy === "false") resolve([root.querySelectorAll("[data-node^=C]").length, current]);
      }).observe(root, { attributes: true });
    });
  });
  assert.deepEqual(atOnce, [100, "C7"]);
});

test("the editor, the answer and the arrows are there in a tab that gets no frames", async () => {
  const page = await browser.newPage();
  await page.addInitScript("requestAnimationFrame = () => 0");
  const code = SHAPES["long tuple"](200);
  await page.goto(`/${fragmentFor(code)}`);
  await settled(page);
  assert.equal(await program(page).inputValue(), code);
  await page.locator("[data-edge='base int object']").waitFor({ state: "attached" });
});
