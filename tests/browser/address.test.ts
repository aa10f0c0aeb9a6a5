// The address, the history, and the promise that the reader's text is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { button, enter, fromMenu, program, sentence, textOf, textsOf, verdict } from "./views.ts";

const { open } = useBrowser();
const MINE = "mine = isinstance(1, int)\n";
const THEIRS = "theirs = isinstance(1, str)\n";

async function textAfter(page: Page, move: Promise<unknown>): Promise<string> {
  await move;
  await settled(page);
  return program(page).inputValue();
}

test("the plain address gives the program, version, check, step and language", async () => {
  const page = await open(fragmentFor(MINE + THEIRS, { py: "3.12", check: 1, step: 1, lang: "zh" }));
  assert.equal(await verdict(page), "isinstance(1, str) False");
  assert.equal(await sentence(page), "1 的类型是 int，并不恰好是 str。");
  assert.equal(await textOf(page.getByLabel("Python 版本").locator("option:checked")), "Python 3.12.15");
});

test("numbers out of range and an unknown lesson do no harm", async () => {
  const page = await open(fragmentFor(MINE, { check: 99, step: 99 }));
  assert.match(await sentence(page), /^The answer is True\. \S/);
  await page.goto("/#lesson=nothing");
  assert.equal(await textOf(page.getByRole("alert")), "There is no lesson named nothing.");
});

test("a reload at once after typing keeps the text, broken or not, from a link or not", async () => {
  for (const fragment of ["", fragmentFor(THEIRS)]) {
    const page = await open(fragment);
    await program(page).fill("class Unfinished(");
    assert.equal(await textAfter(page, page.reload()), "class Unfinished(");
  }
});

test("the address comes to hold what was typed", async () => {
  const page = await open();
  await enter(page, MINE);
  await page.waitForURL(/#s=/);
  const elsewhere = await open(new URL(page.url()).hash);
  assert.equal(await program(elsewhere).inputValue(), MINE);
});

test("opening and editing a link leaves the reader's own program, and Back and Forward reach all three", async () => {
  const page = await open();
  await enter(page, MINE);
  assert.equal(await textAfter(page, page.goto(`/${fragmentFor(THEIRS)}`)), THEIRS);
  await enter(page, "edited = 1");
  assert.deepEqual(await textsOf(page.locator("optgroup[label='Your programs'] option")), [
    "Yours · edited = 1",
    `Yours · ${MINE.trim()}`,
  ]);
  assert.equal(await textAfter(page, page.goBack()), THEIRS);
  assert.equal(await textAfter(page, page.goBack()), MINE);
  assert.equal(await textAfter(page, page.goForward()), THEIRS);
  assert.equal(await textAfter(page, page.goForward()), "edited = 1");
});

test("a new tab resumes the latest program, and two tabs do not overwrite each other", async () => {
  const first = await open();
  await enter(first, MINE);
  const second = await first.context().newPage();
  assert.equal(await textAfter(second, second.goto("/")), MINE);
  await enter(second, "second = 2");
  await enter(first, "first = 1");
  assert.equal(await textAfter(second, second.reload()), "second = 2");
  assert.equal(await textAfter(first, first.reload()), "first = 1");
});

test("the language and the theme follow the browser until the reader chooses", async () => {
  const page = await open("", { locale: "zh-CN", colorScheme: "dark" });
  const look = () => Promise.all([page.getAttribute("html", "lang"), page.getAttribute(".typelens", "data-theme")]);
  assert.deepEqual(await look(), ["zh-Hans", "dark"]);
  await button(page, "English").click();
  await fromMenu(page, "Dark theme");
  await textAfter(page, page.reload());
  assert.deepEqual(await look(), ["en", "light"]);
});

test("an edit outlives a reload that loses the history entry's state", async () => {
  const page = await open();
  await enter(page, MINE);
  await page.waitForURL(/#s=/);
  await page.addInitScript('history.replaceState(null, "")');
  await program(page).fill("later = 1");
  assert.equal(await textAfter(page, page.reload()), "later = 1");
});
