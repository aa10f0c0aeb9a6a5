// Finds the parts of the page as a reader would, and reads what they show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { root } from "../../scripts/lib/paths.js";
import { settled } from "./harness.ts";

export const readCase = (path: string) => readFileSync(join(root, "tests/cases", path), "utf8");

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const program = (page: Page) => page.getByRole("textbox", { name: "Program" });

/** The text of each match, with its white space evened out. */
export async function textsOf(locator: Locator): Promise<string[]> {
  return (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
}

export const textOf = async (locator: Locator) => (await textsOf(locator)).join(" ");

export function attributesOf(locator: Locator, name: string): Promise<string[]> {
  return locator.evaluateAll(
    (elements, name) => elements.map((element) => element.getAttribute(name) ?? "").sort(),
    name,
  );
}

export const verdict = (page: Page) => textOf(page.locator(".question h2"));
export const sentence = (page: Page) => textOf(page.locator(".sentence"));
export const boxes = (page: Page) => attributesOf(page.locator("[data-node]"), "data-node");
export const marksOn = (page: Page, line: number) =>
  textsOf(page.locator(`.program .row[data-line="${line}"] :is(.pill, .value)`));

export const fieldOf = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true }).inputValue();

export async function linkOf(page: Page): Promise<string> {
  await button(page, "Share").click();
  const link = await fieldOf(page, "Link");
  await page.keyboard.press("Escape");
  return link;
}

export async function enter(page: Page, code: string): Promise<void> {
  await program(page).fill(code);
  await settled(page);
}

/** Clicks a button, and waits for what that sets off. */
export async function press(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).click();
  await settled(page);
}

/** Presses a button in the toolbar's menu. */
export async function fromMenu(page: Page, name: string): Promise<void> {
  await page.locator(".menu > button").click();
  await press(page, name);
}

/** Selects the whole program and puts other text in its place, as a paste does. */
export async function pasteOver(page: Page, code: string): Promise<void> {
  await program(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await program(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

export const picker = (page: Page) => page.getByLabel("Open", { exact: true });

/** The names in the toolbar's list of the reader's own programs. */
export async function savedNames(page: Page): Promise<string[]> {
  const names = await textsOf(page.locator("optgroup[label='Your programs'] option"));
  return names.map((name) => name.replace("Yours · ", ""));
}

/** Opens each program in the toolbar's list, and gives their texts. */
export async function savedTexts(page: Page): Promise<string[]> {
  const options = page.locator("optgroup[label='Your programs'] option");
  const texts = [];
  for (const value of await options.evaluateAll((all) => all.map((each) => (each as HTMLOptionElement).value))) {
    await picker(page).selectOption(value);
    texts.push(await program(page).inputValue());
  }
  return texts;
}

export async function openTab(beside: Page, path = "/"): Promise<Page> {
  const page = await beside.context().newPage();
  await page.goto(path);
  await settled(page);
  return page;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await settled(page);
}

/** A script that leaves no room in the storage, as another page of the same site might. */
export const FILL_STORAGE = `for (let size = 2 ** 23; size >= 1; size /= 2) {
  try { localStorage.setItem("other " + size, "x".repeat(size)); } catch {}
}`;
