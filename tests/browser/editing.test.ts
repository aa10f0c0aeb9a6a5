// Undo, the changes that the page makes to the text, and typing through an input method.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { button, enter, fromMenu, pasteOver, press, program, savedNames, typeAtEnd, verdict } from "./views.ts";

const { open } = useBrowser();
const textIn = (page: Page) => program(page).inputValue();

async function textsAfter(page: Page, key: string, times: number): Promise<string[]> {
  const texts = [];
  for (let time = 0; time < times; time++) {
    await page.keyboard.press(key);
    texts.push(await textIn(page));
  }
  return texts;
}

test("a word, Add import and Ask are one undo step each, from any focus and in any layout", async () => {
  const page = await open(fragmentFor("x = 1\n"));
  await typeAtEnd(page, "typing");
  await press(page, "Add import typing");
  await press(page, "Ask");
  await page.locator(".question").waitFor();
  const texts = ["x = 1\n", "x = 1\ntyping", "import typing\nx = 1\ntyping\n", await textIn(page)];
  assert.deepEqual(await textsAfter(page, "ControlOrMeta+z", 1), [texts[2]]);
  await press(page, "Ask");
  await press(page, "Undo");
  assert.equal(await textIn(page), texts[2]);
  await fromMenu(page, "Present");
  await program(page).focus();
  assert.deepEqual(await textsAfter(page, "ControlOrMeta+z", 3), [texts[1], texts[0], texts[0]]);
  assert.deepEqual(await textsAfter(page, "ControlOrMeta+Shift+z", 3), texts.slice(1));
});

test("undo puts the caret where the text changed", async () => {
  const page = await open(fragmentFor("a = 1\nb = 2\n"));
  for (const key of ["ControlOrMeta+Home", "End", "0", "ControlOrMeta+End", "ControlOrMeta+z", "5"]) {
    await program(page).press(key);
  }
  assert.equal(await textIn(page), "a = 15\nb = 2\n");
});

test("a program pasted over a lesson is not hidden by its question, and restoring the lesson can be undone", async () => {
  const page = await open("#lesson=hook-on-class");
  const taught = await textIn(page);
  await enter(page, "isinstance(1, int)");
  assert.equal(await verdict(page), "isinstance(1, int) True");
  await press(page, "Restore the lesson's program");
  assert.equal(await textIn(page), taught);
  assert.match(await verdict(page), /\?$/);
  assert.deepEqual(await textsAfter(page, "ControlOrMeta+z", 1), ["isinstance(1, int)"]);
  assert.deepEqual(await savedNames(page), ["isinstance(1, int)"]);
});

test("Ask forgets a name that the program no longer has", async () => {
  const page = await open(fragmentFor("class Dog: pass\nrex = Dog()\n"));
  await page.getByLabel("Object", { exact: true }).selectOption("rex");
  await typeAtEnd(page, "del rex");
  await press(page, "Ask");
  await page.locator(".question").waitFor();
  assert.equal(await verdict(page), "isinstance(1, Dog) False");
  await pasteOver(page, "class Cat: pass\ntom = Cat()\n");
  await button(page, "Ask").click();
  await page.locator(".question", { hasText: "isinstance(tom, Cat) True" }).waitFor();
});

test("Ask edits at once or not at all, also in an endless loop, and stays out of a pasted output", async () => {
  const page = await open();
  const endless = "class A: pass\na = A()\nwhile True: later = 1\n";
  await program(page).evaluate((textarea: HTMLTextAreaElement, code) => {
    textarea.select();
    textarea.focus();
    document.execCommand("insertText", false, code);
    // In the same task, so that the run cannot have ended.
    textarea.closest(".typelens")?.querySelector<HTMLElement>(".ask button")?.click();
  }, endless);
  await settled(page);
  assert.equal(await textIn(page), endless);
  await button(page, "Ask").click();
  assert.equal(await textIn(page), endless.replace("while", "print(isinstance(a, A))\nwhile"));

  const withOutput = "class B: pass\nb = B()\nprint(1)\n\nOutput:\n1\n";
  await pasteOver(page, withOutput);
  await press(page, "Ask");
  assert.equal(await textIn(page), withOutput.replace("print(1)\n", "print(1)\nprint(isinstance(b, B))\n"));
  assert.equal(await verdict(page), "isinstance(b, B) True");
});

test("an input method keeps Enter, Escape and Tab, and its word is one undo step of the same program", async () => {
  const page = await open();
  await enter(page, "if x:");
  const session = await page.context().newCDPSession(page);
  for (const text of ["m", "mao", "maomiaomiao"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  // macOS names the real key; Safari does so after the composition has ended, with the code 229.
  for (const key of ["Enter", "Escape", "Tab", "Backspace"]) {
    for (const how of [{ isComposing: true }, { keyCode: 229 }])
      await program(page).dispatchEvent("keydown", { key, ...how });
  }
  await session.send("Input.insertText", { text: "猫" });
  await settled(page);
  assert.equal(await page.locator("textarea:focus").inputValue(), "if x:猫");
  assert.deepEqual(await savedNames(page), ["if x:猫"]);
  assert.deepEqual(await textsAfter(page, "ControlOrMeta+z", 1), ["if x:"]);
});
