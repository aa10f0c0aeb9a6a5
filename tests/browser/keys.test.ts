// Keys and focus: Tab is never caught, the focus stays in sight, and the step keys work from wherever it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { article, element, PETS } from "./hosts.ts";
import { button, fromMenu, press, program, reload, verdict } from "./views.ts";

const { open, newPage, host } = useBrowser();

const step = async (page: Page) => Number(await page.getByRole("slider").inputValue());

async function assertArrowSteps(page: Page): Promise<void> {
  const before = await step(page);
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(page), before + 1);
  await page.keyboard.press("ArrowLeft");
}

/** The focus is on that element, which has a ring, and the step keys work. */
async function assertFocus(page: Page, selector: string): Promise<void> {
  const rings = await page
    .locator(`${selector}:focus`)
    .evaluate((focused) => [getComputedStyle(focused).outlineStyle, getComputedStyle(focused, "::after").borderStyle]);
  assert.ok(rings.includes("solid"), selector);
  await assertArrowSteps(page);
}

async function tabTo(page: Page, selector: string, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press(key);
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`${key} never reached ${selector}`);
}

test("Tab passes through a figure both ways until the reader edits, and an edited figure can be reset", async () => {
  host("/tab.html", { body: article("/typelens.js", `<a id=above href=#>a</a>${element()}<a id=below href=#>b</a>`) });
  const page = await newPage();
  await page.goto("/tab.html");
  await settled(page);
  const given = await program(page).inputValue();
  await tabTo(page, "#below");
  await tabTo(page, "#above", "Shift+Tab");
  assert.equal(await program(page).inputValue(), given);
  assert.equal(await button(page, "Reset").count(), 0);

  await program(page).click({ position: { x: 40, y: 8 } });
  for (const key of ["ControlOrMeta+Home", "Tab"]) await page.keyboard.press(key);
  assert.equal(await program(page).inputValue(), `    ${given}`);
  await page.keyboard.press("Escape");
  await tabTo(page, "#below");
  await press(page, "Reset");
  assert.equal(await program(page).inputValue(), given);
  assert.equal(await verdict(page), "isinstance(rex, Animal) True");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await program(page).inputValue(), `    ${given}`);
});

test("a lesson is taken by keyboard alone, with the focus in sight all the way", async () => {
  const page = await open("#lesson=hook-on-class");
  const given = await program(page).inputValue();
  await tabTo(page, ".does-next");
  assert.equal(await program(page).inputValue(), given);
  await page.locator(".quiz .button").first().press("Enter");
  await button(page, /^Next lesson/).press("Enter");
  await settled(page);
  await assertFocus(page, ":not(.typelens, [data-typelens-page])");
});

test("Escape leaves the editor and the C source for the box around them, and Enter goes back in", async () => {
  const page = await open(fragmentFor(PETS, { step: 1 }));
  await program(page).press("Escape");
  await assertFocus(page, ".program .code");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("textarea:focus").inputValue(), PETS);
  await press(page, "C source");
  await page.locator(".steps textarea").waitFor(); // a long text is laid out over a few frames
  await page.locator(".steps textarea").press("Escape");
  await assertFocus(page, ".steps .code");
});

test("a box's details take the focus, and give it back to the picture", async () => {
  const page = await open(fragmentFor(PETS));
  const dog = page.locator("[data-node=Dog]");
  await dog.click();
  await assertArrowSteps(page);
  await button(page, "Close").click();
  await assertArrowSteps(page);

  await dog.press("Enter");
  await assertFocus(page, ".inspector");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await assertFocus(page, ".stage");
  await page.keyboard.press("Tab");
  await page.locator("[data-pick]:focus").press("Enter");
  await page.keyboard.press("Escape");
  await assertFocus(page, ".stage");

  await press(page, "Memory");
  await page.locator("[data-pick]").first().click();
  await assertArrowSteps(page);
});

test("the arrows step after a choice from a list, and leave the choice alone", async () => {
  const page = await open(fragmentFor(PETS, { py: "3.10" }));
  await page.getByLabel("Python version").focus();
  await assertArrowSteps(page);
  assert.equal(await page.getByLabel("Python version").inputValue(), "3.10");
});

test("Space presses a button that Tab reached, and plays after one was clicked", async () => {
  const page = await open(fragmentFor(PETS));
  await fromMenu(page, "Present");
  await press(page, "Guess first");
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  assert.equal(await button(page, "Guess first").getAttribute("aria-pressed"), "true");
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  assert.equal(await button(page, "Guess first").getAttribute("aria-pressed"), "false");
});

test("a clicker goes on to the next check and back, and gives no answer away", async () => {
  const page = await open(fragmentFor(PETS));
  const click = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
    return verdict(page);
  };
  await fromMenu(page, "Present");
  assert.equal(await click("End", "PageDown"), "isinstance(rex, int) False");
  assert.equal(await step(page), 0);
  assert.equal(await click("PageUp"), "isinstance(rex, Animal) True");
  assert.equal(await button(page, "Next step").getAttribute("aria-disabled"), "true");
  await click("PageDown");
  await press(page, "Guess first");
  assert.equal(await click("PageUp"), "isinstance(rex, Animal) ?");
  await page.locator(".sentence").press("Escape");
  await assertFocus(page, ".stage");
});

test("a lesson that is presented asks its question, and keeps the mode for the next one", async () => {
  const page = await open("#lesson=hook-on-class");
  await fromMenu(page, "Present");
  await page.locator(".presenting .quiz .button").first().click();
  await press(page, /^Next lesson/);
  await reload(page);
  assert.ok(await page.locator(".presenting .quiz .button").last().isVisible());
  assert.match(await verdict(page), /\?$/);
});

test("a clicker goes from lesson to lesson, and shows each answer before it leaves", async () => {
  const lessonAbout = (title: string, code: string) => ({
    code: [code],
    answer: 0,
    en: { title, intro: [], question: "Which?", choices: ["This", "That"], explanation: [`Because of ${title}.`] },
  });
  const lessons = [
    lessonAbout("Checks", "isinstance(1, int)"),
    lessonAbout("Names", "x = 1"),
    lessonAbout("End", "y = 2"),
  ];
  const page = await open(`#present&lessons=${encodeURIComponent(JSON.stringify(lessons))}`);
  const click = async (key: string, expected: string) => {
    await page.keyboard.press(key);
    await page.locator(".lesson").getByText(expected, { exact: true }).waitFor();
    await settled(page);
  };
  await click("End", "Because of Checks.");
  await click("PageDown", "Names");
  assert.equal(await page.getByText("Because of Names.").count(), 0);
  await click("PageDown", "Because of Names.");
  await click("PageDown", "End");
  await click("PageUp", "Names");
});
