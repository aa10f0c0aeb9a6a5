// What a reader waits for once the page is open: an edit, another view, a dialog, an export, and moving through steps.
import type { Locator, Page } from "playwright-core";

import { settled } from "../browser/harness.ts";
import { button, program } from "../browser/views.ts";
import type { Browser } from "./browser.ts";
import { openPage } from "./first-picture.ts";
import { lines, PROGRAMS } from "./programs.ts";
import { figure, median, printTable } from "./report.ts";
import { SHAPES } from "./shapes.ts";

/** As in web/model/actions.ts. */
const TYPING_PAUSE_MS = 150;
const SCENES = {
  "50 lines":
    PROGRAMS.metaclass.source + lines(12, (index) => `class C${index}(B):\n    def size(self):\n        pass`),
  "60 classes": SHAPES["long tuple"](60),
  "300 classes": SHAPES["long tuple"](300),
  "20,000 steps": SHAPES["long hook"](400),
};
const EXPORTS = ["PNG", "SVG", "Animated GIF", "Markdown", "QR code", "HTML file"];

/** Runs in the page. */
const PROBES = `const tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
const longestTask = () => Math.max(0, ...tasks.splice(0).map(({ duration }) => duration));
const find = (selector) => document.querySelector("[data-typelens-page]").shadowRoot.querySelector(selector);
const frame = () => new Promise(requestAnimationFrame);

let untilPainted;
for (const type of ["click", "input"]) {
  addEventListener(type, () => { untilPainted = timeToPaint(); }, true);
}
async function timeToPaint() {
  const start = performance.now();
  do await frame(); while (find(".typelens[data-busy=true]"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

async function framesPerSecond(onFrame) {
  const count = 60, start = await frame();
  for (let index = 0; index < count - 1; index++) await (onFrame(index, count), frame());
  return (1000 * count) / ((await frame()) - start);
}
const step = (index) => index % 10 || find("[aria-label='Next step']").click();
function scrub(index, count) {
  const slider = find("input[type=range]");
  slider.value = Math.round((slider.max * index) / count);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}
Object.assign(globalThis, { longestTask, framesPerSecond, step, scrub, painted: () => untilPainted });`;

/** A figure, with the longest task that held up the page meanwhile if that was over 50 ms. */
async function withLongestTask(page: Page, value: number): Promise<string> {
  const task = await page.evaluate<number>("longestTask()");
  return task > 0 ? `${figure(value)} (task: ${task})` : figure(value);
}

async function timeClick(page: Page, target: Locator): Promise<string> {
  await target.click();
  return withLongestTask(page, await page.evaluate<number>("painted()"));
}

async function timeKeystrokes(page: Page): Promise<string> {
  const times = [];
  await program(page).press("ControlOrMeta+End");
  for (const key of "#12345") {
    await page.keyboard.type(key);
    times.push((await page.evaluate<number>("painted()")) - TYPING_PAUSE_MS);
  }
  return withLongestTask(page, median(times));
}

async function timeExport(page: Page, name: string): Promise<string> {
  await button(page, "Export").click();
  const choice = button(page, new RegExp(`^${name}`));
  await choice.waitFor();
  const refusal = page.getByRole("dialog").getByText(/too long|at most/);
  const outcome = Promise.race([page.waitForEvent("download").then(() => true), refusal.waitFor().then(() => false)]);
  const start = performance.now();
  await choice.dispatchEvent("click");
  const result = (await outcome) ? await withLongestTask(page, performance.now() - start) : "refused";
  await page.keyboard.press("Escape");
  return result;
}

async function waitsOf(page: Page): Promise<Record<string, string>> {
  const waits: Record<string, string> = {};
  await page.evaluate("longestTask()");
  waits["Keystroke to picture, after the pause"] = await timeKeystrokes(page);
  waits["Stepping, frames a second"] = await withLongestTask(page, await page.evaluate("framesPerSecond(step)"));
  waits["Scrubbing, frames a second"] = await withLongestTask(page, await page.evaluate("framesPerSecond(scrub)"));
  waits["Memory view"] = await timeClick(page, button(page, "Memory"));
  waits["Back to the graph"] = await timeClick(page, button(page, "Graph"));
  waits["Share dialog"] = await timeClick(page, button(page, "Share"));
  await page.keyboard.press("Escape");
  for (const name of EXPORTS) waits[`Export: ${name}`] = await timeExport(page, name);
  return waits;
}

export async function reportWaits(browser: Browser): Promise<void> {
  const columns: Record<string, string>[] = [];
  for (const source of Object.values(SCENES)) {
    await browser.visit(false, async (page) => {
      await page.addInitScript(PROBES);
      await openPage(browser, page, source);
      await settled(page);
      columns.push(await waitsOf(page));
    });
  }
  const rows = Object.keys(columns[0] ?? {}).map((wait) => [wait, ...columns.map((column) => String(column[wait]))]);
  printTable("In the page, in ms", ["Wait", ...Object.keys(SCENES)], rows);
}
