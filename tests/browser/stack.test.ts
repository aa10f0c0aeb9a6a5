// No program overflows a worker's stack, which is the smallest that the engine meets in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/lib/tools.js";
import { DEEP } from "../engine/runaways/deep.ts";
import { serve } from "./harness.ts";

/** The share of the stack that the test uses up before it calls the engine. */
const MARGIN = 0.15;

// Arguments lie on the stack, so a call with many of them uses up a known part of it.
const WORKER = `
import { createEngine } from "/engine.js";
const below = (slots, action) => Reflect.apply(action, null, Array(slots).fill(0));
function freeSlots() {
  for (let slots = 0; ; slots += 128) {
    try { below(slots, () => {}); } catch { return slots; }
  }
}
onmessage = async ({ data: { programs, margin } }) => {
  const engine = await createEngine();
  const used = Math.round(freeSlots() * margin);
  postMessage(programs.map((source) => {
    try { return below(used, () => engine.trace(source, { check: 0 }).status); } catch (error) { return String(error); }
  }));
};`;

const server = await serve(
  new Map([
    ["/blank.html", { body: "" }],
    ["/worker.js", { body: WORKER }],
  ]),
);
after(server.close);

// V8 starts with its quick compiler and replaces hot functions, and the two lay frames out differently.
const COMPILERS = { quick: "--liftoff-only", optimizing: "--no-liftoff" };

for (const [compiler, flag] of Object.entries(COMPILERS)) {
  test(`every road into recursion leaves ${MARGIN * 100}% of the stack, with V8's ${compiler} compiler`, async (t) => {
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: [`--js-flags=${flag}`] });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${server.origin}/blank.html`);
    const endings = await page.evaluate(
      (request) =>
        new Promise<string[]>((resolve, reject) => {
          const worker = new Worker("/worker.js", { type: "module" });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = reject;
          worker.postMessage(request);
        }),
      { programs: DEEP, margin: MARGIN },
    );
    const failures = DEEP.map((source, index) => `${endings[index]}: ${source.slice(0, 300)}`);
    assert.deepEqual(
      failures.filter((line) => !/^(ok|exception|limit|unsupported):/.test(line)),
      [],
    );
  });
}
