// When the picture follows the typing, and what the worker is asked for. The page's timers are stopped, so a pause
// lasts until the test ends it.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { PETS } from "./hosts.ts";
import { press, program, region, textOf } from "./views.ts";

const browser = useBrowser();

/** Runs in the page, and notes the replies that bring a trace. */
const NOTE_TRACES = `globalThis.structCounts = [];
const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  if (value?.graph) structCounts.push(value.memory.length);
  return value;
};`;

async function openWithTimersStopped(): Promise<Page> {
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(`/${fragmentFor(PETS)}`);
  await settled(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

test("valid text is shown without a pause, and an error only after one", async () => {
  const page = await openWithTimersStopped();
  const output = region(page, "Output");
  await program(page).fill(`${PETS}\nprint(12)`);
  await output.getByText("12").waitFor();

  await program(page).fill(`${PETS}\nprint(nam)`);
  await program(page).fill(`${PETS}\nprint(34)`);
  await output.getByText("34").waitFor();
  await program(page).fill(`${PETS}\nprint(name)`);
  await page.evaluate("new Promise((resolve) => fetch('icon.svg').then(resolve))"); // time for a reply
  assert.doesNotMatch(await textOf(output), /NameError/);
  await page.clock.runFor(200);
  await output.getByText("NameError").waitFor();

  // An error that is on view already is no reason to wait.
  await program(page).fill(`print(56)\n${PETS}\nprint(name)`);
  await output.getByText("56").waitFor();
});

test("the structs are asked for only while they are on view", async () => {
  const page = await browser.newPage();
  await page.addInitScript(NOTE_TRACES);
  await page.goto(`/${fragmentFor(PETS)}`);
  await settled(page);
  assert.deepEqual(await page.evaluate("structCounts"), [0]);
  await press(page, "Memory");
  await page.getByText("ob_type").first().waitFor();
  assert.ok((await page.evaluate<number>("structCounts.at(-1)")) > 0);
});
