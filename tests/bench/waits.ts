// What a reader waits for once the page is open: an edit, another view, a dialog, an export, and moving through steps.
import type { Page } from "playwright-core";

import { largest } from "../../web/picture/geometry.ts";
import { settled } from "../browser/harness.ts";
import { button, fromMenu, program } from "../browser/views.ts";
import type { Browser } from "./browser.ts";
import { openPage } from "./first-picture.ts";
import { FIFTY_LINES } from "./programs.ts";
import { figure, median, printTable } from "./report.ts";
import { SHAPES } from "./shapes.ts";

/** For what follows a wait: the rest of a large graph, and the comparison of versions. */
const AFTERMATH_MS = 250;
/** A quick typist. */
const BETWEEN_KEYS_MS = 80;
const SCENES = {
  "50 lines": FIFTY_LINES,
  "60 classes": SHAPES["long tuple"](60),
  "long tuple": SHAPES["long tuple"](300),
  "deep chain": SHAPES["deep chain"](300),
  "wide diamond": SHAPES["wide diamond"](300),
  "many ABCs": SHAPES["many ABCs"](300),
  dataclasses: SHAPES.dataclasses(300),
  "20,000 steps": SHAPES["long hook"](400),
};
const EXPORTS = ["PNG", "SVG", "Animated GIF", "Markdown", "QR code", "HTML file"];

/** Runs in the page. */
export const PROBES = `const find = (selector) => document.querySelector("[data-typelens-page]").shadowRoot.querySelector(selector);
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
Object.assign(globalThis, { framesPerSecond, step, scrub, painted: () => untilPainted });`;

/** Does something, and gives its time or its rate, or a word if it does not apply. */
type Wait = (page: Page) => Promise<number | string>;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
}

/** Runs `wait` under a trace, as the page itself hears only of tasks over 50 ms. */
async function withLongestTask(page: Page, wait: Wait): Promise<{ value: number | string; task: number }> {
  const chromium = page.context().browser();
  await chromium?.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  const value = await wait(page);
  await page.waitForTimeout(AFTERMATH_MS);
  await page.evaluate(`performance.mark("ours")`); // the browser has pages of its own
  const events: TraceEvent[] = JSON.parse(String(await chromium?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "ours") as TraceEvent;
  const tasks = events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
  return { value, task: largest(tasks.map(({ dur = 0 }) => dur)) / 1000 };
}

function clicking(name: string): Wait {
  return async (page) => {
    if ((await button(page, name).count()) === 0) return "-";
    await button(page, name).click();
    return page.evaluate<number>("painted()");
  };
}

export function typing(place: "Home" | "End", keys: string[]): (page: Page) => Promise<number> {
  return async (page) => {
    const times = [];
    await program(page).press(`ControlOrMeta+${place}`);
    for (const key of keys) {
      await page.keyboard.insertText(key);
      times.push(await page.evaluate<number>("painted()"));
      await page.waitForTimeout(BETWEEN_KEYS_MS);
    }
    return median(times);
  };
}

function exporting(name: string): Wait {
  return async (page) => {
    await page.keyboard.press("Escape");
    await fromMenu(page, "Export");
    const choice = button(page, new RegExp(`^${name}`));
    await choice.waitFor();
    const refusal = page.getByRole("dialog").getByText(/too long|at most/);
    const outcome = Promise.race([page.waitForEvent("download").then(() => true), refusal.waitFor().then(() => false)]);
    const start = performance.now();
    await choice.dispatchEvent("click");
    return (await outcome) ? performance.now() - start : "refused";
  };
}

/** In this order, so that all but the first are taken with every box on view. */
const WAITS: Record<string, Wait> = {
  "Show all": clicking("Show all"),
  "Keystroke to picture": typing("End", [..."#12345"]),
  "A new class at the top": typing(
    "Home",
    [..."XYZ"].map((name) => `class ${name}: pass\n`),
  ),
  "Stepping, frames a second": (page) => page.evaluate("framesPerSecond(step)"),
  "Scrubbing, frames a second": (page) => page.evaluate("framesPerSecond(scrub)"),
  "Memory view": clicking("Memory"),
  "Back to the graph": clicking("Graph"),
  "Share dialog": clicking("Share"),
  ...Object.fromEntries(EXPORTS.map((name) => [`Export: ${name}`, exporting(name)])),
};

export async function reportWaits(browser: Browser): Promise<void> {
  const rows = Object.keys(WAITS).map((name) => [name]);
  for (const source of Object.values(SCENES)) {
    await browser.visit(false, async (page) => {
      await page.addInitScript(PROBES);
      await openPage(browser, page, source);
      await settled(page);
      for (const [place, wait] of Object.values(WAITS).entries()) {
        const { value, task } = await withLongestTask(page, wait);
        rows[place]?.push(typeof value === "string" ? value : `${figure(value)} (${Math.round(task)})`);
      }
    });
  }
  printTable("In the page, in ms, with the longest task in brackets", ["Wait", ...Object.keys(SCENES)], rows);
}
