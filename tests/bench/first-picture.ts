// From navigation to the first picture of the full page.
import type { Page } from "playwright-core";
import { dist } from "../../scripts/lib/paths.js";
import { writeFragment } from "../../web/scenario/link.ts";
import { type Browser, THROTTLED } from "./browser.ts";
import { PROGRAMS } from "./programs.ts";
import { median, printTable } from "./report.ts";
import { DOWNLOADS } from "./sizes.ts";

/** Runs in the page. A task queued from a frame's callback runs once that frame is painted. */
const NOTE_FIRST_PICTURE = `globalThis.firstPicture = new Promise(function look(resolve) {
  const isDrawn = document.querySelector("[data-typelens-page]")?.shadowRoot?.querySelector("[data-node]");
  requestAnimationFrame(() => (isDrawn ? setTimeout(() => resolve(performance.now())) : look(resolve)));
})`;

/** Opens the page on a program, and returns the milliseconds to its first picture. */
export async function openPage(browser: Browser, page: Page, code: string): Promise<number> {
  browser.hostFiles("", dist, DOWNLOADS.page);
  await page.addInitScript(NOTE_FIRST_PICTURE);
  await page.goto(`/index.html${writeFragment({ code })}`);
  return page.evaluate<number>("firstPicture");
}

export async function reportFirstPicture(browser: Browser, runs: number): Promise<void> {
  const rows = [];
  for (const [name, { source }] of Object.entries(PROGRAMS)) {
    const medians = [];
    for (const isThrottled of [false, true]) {
      const times = [];
      while (times.length < runs)
        times.push(await browser.visit(isThrottled, (page) => openPage(browser, page, source)));
      medians.push(median(times));
    }
    rows.push([name, ...medians]);
  }
  printTable("First picture", ["Program", "ms", `ms at ${THROTTLED}`], rows);
}
