// Pages of other people's, for the element and the iframe to be put in.
import assert from "node:assert/strict";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { escapeHtml } from "../../web/publish/escape.ts";
import { button } from "./views.ts";

export const PETS = `class Animal: pass
class Dog(Animal): pass

rex = Dog()
print(isinstance(rex, Animal))
print(isinstance(rex, int))`;

export const element = (attributes = "", code = PETS) =>
  `<type-lens ${attributes}><pre><code>${escapeHtml(code)}</code></pre></type-lens>`;

export const article = (script: string, body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>An article</title><script src="${script}"></script>${body}`;

export const currentBox = (within: Page | Locator | FrameLocator) =>
  within.locator("[data-node].is-current").getAttribute("data-node");

/** The embed of PETS answers, and Next moves it from the class asked for to the type of `rex`. */
export async function assertSteps(embed: Locator): Promise<void> {
  await embed.locator(".question h2", { hasText: "isinstance(rex, Animal) True" }).waitFor();
  assert.equal(await currentBox(embed), "Animal");
  await button(embed, "Next step").click();
  assert.equal(await currentBox(embed), "Dog");
}
