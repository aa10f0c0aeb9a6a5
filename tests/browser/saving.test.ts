// The reader's own programs: nothing of theirs goes unless they delete it.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { COURSE } from "../../web/lessons/course.ts";
import { scratch, startServer, writeFiles } from "../package/harness.ts";
import { fragmentFor, PHONE, settled, useBrowser } from "./harness.ts";
import oldStorage from "./storage-0.1.0.json";
import * as views from "./views.ts";
import { walk } from "./walk.ts";

const { button, openTab, pasteOver, picker, press, program, reload, savedNames, savedTexts, textOf, typeAtEnd } = views;
const { fromMenu } = views;
const { open, newPage } = useBrowser();
const [A, B, C] = ['print("A")\n', 'print("B")\n', 'print("C")\n'];

const textIn = (page: Page) => program(page).inputValue();
const listed = (page: Page, name: string) => picker(page).getByText(name).waitFor({ state: "attached" });

test("each way of replacing the text starts a new program, and an edit does not", async () => {
  const page = await open();
  for (const code of [A, B, A]) await pasteOver(page, code);
  assert.deepEqual(await savedNames(page), [A.trim(), B.trim()]);

  await program(page).press("ControlOrMeta+a");
  await page.keyboard.type("typed = 1");
  for (const key of ["ControlOrMeta+a", "Delete"]) await page.keyboard.press(key);
  await page.keyboard.type("x = 2");
  for (const _ of "x = 2") await page.keyboard.press("Backspace");
  await page.keyboard.insertText(C);
  for (const key of ["ControlOrMeta+a", "ControlOrMeta+/"]) await page.keyboard.press(key);
  await press(page, "New");
  await page.keyboard.type("new = 3");
  await reload(page);
  assert.deepEqual(await savedTexts(page), ["new = 3", `# ${C}`, "x = 2", "typed = 1", A, B]);
});

test("Back and undo both return to the program that was replaced", async () => {
  const page = await open();
  for (const code of [A, B]) await pasteOver(page, code);
  await page.goBack();
  assert.equal(await textIn(page), A);
  await pasteOver(page, C);
  await page.keyboard.press("ControlOrMeta+z");
  await typeAtEnd(page, "more");
  assert.deepEqual(await savedTexts(page), [`${A}more`, C, B]);
});

test("a second tab overwrites nothing, whether it pastes or edits", async () => {
  const first = await open();
  await pasteOver(first, A);
  const second = await openTab(first);
  await typeAtEnd(second, "second");
  await listed(second, "… second");
  await pasteOver(second, B);
  await reload(first);
  assert.equal(await textIn(first), A);
  assert.deepEqual((await savedTexts(first)).sort(), [A, `${A}second`, B]);
});

test("edits of many lessons push nothing out, and all can be told apart", async () => {
  const page = await open();
  await pasteOver(page, A);
  for (const { id } of [...COURSE.slice(0, 20), ...COURSE.slice(0, 1)]) {
    await picker(page).selectOption(`lesson:${id}`);
    await typeAtEnd(page, `#${(await savedNames(page)).length % 7}`);
  }
  await reload(page);
  const names = await savedNames(page);
  assert.deepEqual([new Set(names).size, names.at(-1)], [22, A.trim()]);
  assert.match(names[0] ?? "", /^Lesson 1 · .* … #0$/);
});

test("a program is deleted only by asking, on a phone too, and a slip can be undone", async () => {
  const page = await open("", { viewport: PHONE });
  for (const code of [A, B, C]) {
    await fromMenu(page, "New");
    await page.keyboard.insertText(code);
  }
  await fromMenu(page, "Saved programs");
  for (const name of [`Delete: ${A}`, `Delete: ${C}`, `Undo: ${A}`]) await press(page, name.trim());
  await reload(page);
  assert.deepEqual(await savedNames(page), [B.trim(), A.trim()]);
});

test("full storage says so and evicts nothing, and what would not fit is saved once there is room", async () => {
  const page = await open();
  const large = `large = 1\n#${"x".repeat(2000)}`;
  for (const code of [A, large]) await pasteOver(page, code);
  await page.evaluate(views.FILL_STORAGE);
  await pasteOver(page, B);
  assert.match(await textOf(page.getByRole("alert")), /storage is full/);
  const prompts: string[] = [];
  page.on("dialog", (dialog) => prompts.push(dialog.type()) && dialog.accept());
  await reload(page);
  assert.deepEqual([prompts, await textIn(page)], [["beforeunload"], B]);

  await pasteOver(page, C);
  await fromMenu(page, "Saved programs");
  assert.equal(await page.getByText("Not saved", { exact: true }).count(), 2);
  await press(page, "Delete: large = 1");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.deepEqual((await savedTexts(await openTab(page))).sort(), [A, B, C]);
});

test("a reload keeps what was chosen on an opened link, which is not made a program by that", async () => {
  const page = await open(fragmentFor("isinstance(1, int)", { py: "3.8" }));
  await page.getByLabel("Python version").selectOption("3.12");
  await button(page, "Guess first").click();
  await reload(page);
  assert.equal(await page.getByLabel("Python version").inputValue(), "3.12");
  assert.equal(await button(page, "Guess first").getAttribute("aria-pressed"), "true");
  assert.deepEqual(await savedNames(page), []);
});

test("the programs that version 0.1.0 saved open whole, before and after they are saved anew", async () => {
  const page = await newPage();
  await page.goto("/icon.svg");
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, oldStorage);
  const old: { id: string; code: string; python: string; lesson?: string }[] = JSON.parse(
    oldStorage["typelens:programs"],
  );
  await page.goto("/");
  await settled(page);
  assert.equal(await textIn(page), old[0]?.code);
  assert.equal(await page.getAttribute(".typelens", "data-theme"), "dark");
  for (const added of ["", "#"]) {
    for (const { id, code, python, lesson } of old) {
      await page.goto(`/#draft=${id}`);
      await settled(page);
      assert.equal(await textIn(page), code + added);
      assert.equal(await page.getByLabel("Python version").inputValue(), python);
      assert.equal(await page.locator(".lesson").count(), lesson ? 1 : 0);
      await typeAtEnd(page, "#");
    }
    await reload(page);
    assert.equal((await savedNames(page)).length, 3);
  }
});

test("a reload follows the served file once it has changed, and the edit stays as a program", async (context) => {
  const folder = scratch(context, { "a.py": A });
  const page = await newPage();
  await page.goto(await startServer(context, folder, ["a.py", "--port", "0"]));
  await press(page, "Ask");
  await page.locator(".question").waitFor();
  const asked = await textIn(page);
  await reload(page);
  assert.equal(await textIn(page), asked);

  writeFiles(folder, { "a.py": B });
  await reload(page);
  assert.equal(await textIn(page), B);
  assert.match(await textOf(page.getByRole("alert")), /The file has changed/);
  await page.getByLabel("Python version").selectOption("3.8");
  writeFiles(folder, { "a.py": C });
  await reload(page);
  assert.equal(await textIn(page), C);
  assert.deepEqual(await savedTexts(page), [asked]);
  await picker(page).selectOption("From the file");
  assert.equal(await textIn(page), C);
});

test("a short random walk loses no program", async () => {
  await walk(await open(), { seed: 1, moves: 30 });
});
