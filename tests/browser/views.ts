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

export async function enter(page: Page, code: string): Promise<void> {
  await program(page).fill(code);
  await settled(page);
}

/** Clicks a button, and waits for what that sets off. */
export async function press(page: Page, name: string | RegExp): Promise<void> {
  await button(page, name).click();
  await settled(page);
}
