// A seeded random walk through all that a reader does with programs, in two tabs, beside a list of what they are owed.
//
// The list has every text that the reader wrote. One leaves it only when they edit that very text, and no other tab
// has it open as its own.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { COURSE } from "../../web/lessons/course.ts";
import { type Random, seeded } from "../picture/random.ts";
import { fragmentFor, settled } from "./harness.ts";
import { button, openTab, pasteOver, picker, program, reload, savedTexts, typeAtEnd } from "./views.ts";

interface Turn {
  page: Page;
  other: Page;
  random: Random;
  /** A name that no other turn has. */
  name: string;
}

interface Move {
  /** What becomes of the text: a changed version takes its place, a new one stands beside it, or neither. */
  writes?: "version" | "program";
  make(turn: Turn): Promise<unknown>;
}

const textIn = (page: Page) => program(page).inputValue();

async function pasteAndUndo({ page, name }: Turn): Promise<void> {
  await pasteOver(page, `${name} = "undone"\n`);
  for (const key of ["ControlOrMeta+z", "ControlOrMeta+Shift+z"]) await page.keyboard.press(key);
}

async function reloadAndCompare({ page }: Turn): Promise<void> {
  const before = await textIn(page);
  await reload(page);
  assert.equal(await textIn(page), before);
}

async function openSaved({ page, random }: Turn): Promise<void> {
  const options = await page.locator("optgroup[label='Your programs'] option").all();
  if (options.length > 0) await picker(page).selectOption(await random.pick(options).getAttribute("value"));
}

async function openAsInOtherTab({ page, other }: Turn): Promise<void> {
  const choice = await picker(other).inputValue();
  if (choice.startsWith("draft:")) await picker(page).selectOption(choice);
}

/** The entry before the first is the blank tab, which is not ours to test. */
async function goBack({ page }: Turn): Promise<void> {
  if (await page.evaluate("navigation.canGoBack")) await page.goBack();
}

const MOVES: Record<string, Move> = {
  type: { writes: "version", make: ({ page, name }) => typeAtEnd(page, `#${name}`) },
  paste: { writes: "program", make: ({ page, name }) => pasteOver(page, `${name} = 1\nisinstance(${name}, int)\n`) },
  undo: { writes: "program", make: pasteAndUndo },
  link: { make: ({ page, name }) => page.goto(`/${fragmentFor(`${name} = "linked"\n`)}`) },
  lesson: { make: ({ page, random }) => picker(page).selectOption(`lesson:${random.pick(COURSE).id}`) },
  new: { make: ({ page }) => button(page, "New").click() },
  version: { make: ({ page, random }) => page.getByLabel("Python version").selectOption(random.pick(["3.8", "3.12"])) },
  saved: { make: openSaved },
  same: { make: openAsInOtherTab },
  back: { make: goBack },
  reload: { make: reloadAndCompare },
};

const NAMES = [...Object.keys(MOVES), "type", "type", "type", "paste", "same", "same"];

export async function walk(first: Page, { seed, moves }: { seed: number; moves: number }): Promise<void> {
  const random = seeded(seed);
  const tabs = [first, await openTab(first)];
  const owed = new Set<string>();
  const taken: string[] = [];
  for (let turn = 0; turn < moves; turn++) {
    const place = random.below(2);
    const [page, other] = [tabs[place], tabs[1 - place]] as [Page, Page];
    const name = random.pick(NAMES);
    const { writes, make } = MOVES[name] as Move;
    taken.push(`${name} in ${place}`);
    const before = await textIn(page);
    await make({ page, other, random, name: `n${turn}` });
    await program(page).waitFor();
    if (writes === "version" && (await textIn(other)) !== before) owed.delete(before);
    if (writes) owed.add(await textIn(page));
    // Nobody changes tabs faster than one tab hears of the other.
    if (writes) await settled(page);
  }
  for (const tab of tabs) await tab.goto("about:blank");
  const saved = await savedTexts(await openTab(first));
  assert.ok(owed.size > 0);
  assert.deepEqual(
    [...owed].filter((text) => !saved.includes(text)),
    [],
    `seed ${seed}: ${taken.join(", ")}`,
  );
}
