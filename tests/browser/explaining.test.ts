// The answer card, the other things that can be selected, Ask, guess-first and lessons.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { SHAPES } from "../bench/shapes.ts";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { boxes, button, enter, marksOn, press, program, readCase, region, textOf, textsOf, verdict } from "./views.ts";

const { open } = useBrowser();
const PETS = "class Animal: pass\nclass Dog(Animal): pass\nrex = Dog()\n";

const reason = (page: Page) => textOf(page.locator(".reason"));

test("a finding is explained, marks its line, defines its terms and leads to its lesson", async () => {
  const page = await open();
  assert.equal(await reason(page), "bag is a Bag, which inherits from list and object; none of them is Sized.");
  assert.deepEqual(await marksOn(page, 3), ["never called"]);
  const finding = page.locator("[data-finding=hook-on-class]");
  await button(finding, "metaclass").click();
  assert.match(await textOf(finding.getByRole("note")), /^A metaclass is the class of a class/);
  await press(page, /^Lesson · /);
  assert.equal(await textOf(region(page, "Lesson").getByRole("heading")), "A hook on the class");
  assert.match(page.url(), /#lesson=hook-on-class$/);
});

test("an ordinary check has no finding, and the first surprising one is selected", async () => {
  const page = await open(fragmentFor(`${PETS}isinstance(rex, Animal)\nisinstance(rex, "Dog")\n`));
  assert.equal(await verdict(page), 'isinstance(rex, "Dog") TypeError');
  await press(page, "Previous check");
  assert.equal(await reason(page), "rex is a Dog, which inherits from Animal.");
  assert.equal(await page.locator(".finding").count(), 0);
  await page.getByText("Same answer in Python 3.6 to 3.15").waitFor();
});

test("an everyday check against an ABC is explained without a warning", async () => {
  const imports = "from collections.abc import Iterable, Sequence\n";
  const page = await open(fragmentFor(`${imports}isinstance([], Iterable)\nisinstance((), Sequence)\n`));
  assert.match(await textOf(page.locator(".finding.is-routine")), /^It passes on names alone/);
  assert.deepEqual(await marksOn(page, 3), ["True", "registered"]);
  assert.equal(await page.locator("main :is(.warn, .has-finding)").count(), 0);
});

test("a version that never reaches the check offers those that do, and the way back", async () => {
  const page = await open(fragmentFor("from collections import Iterable\nprint(isinstance([], Iterable))"));
  await page.getByRole("button", { name: "3.6–3.9 True" }).click();
  await page.locator(".reason").waitFor();
  await page.getByRole("button", { name: /3.10–3.15 not reached/ }).click();
  await page.getByText("This version never reaches").waitFor();
  assert.equal(await page.getByLabel("Python version").inputValue(), "3.15");
});

test("where versions differ, a click shows the other's steps", async () => {
  const page = await open(
    fragmentFor("import typing\nisinstance(1, int)\nisinstance(typing.List, type)\n", { check: 1 }),
  );
  await button(page, "3.7–3.15 False").waitFor();
  await press(page, "3.6 True");
  assert.equal(await verdict(page), "isinstance(typing.List, type) True");
  assert.equal(await page.getByLabel("Python version").inputValue(), "3.6");
});

test("a class statement, an except clause and a type() call can each be selected", async () => {
  const rest = "try: {}[0]\nexcept LookupError: pass\ntype(rex)\nclass Odd(Animal, Dog): pass\n";
  const page = await open(fragmentFor(PETS + rest));
  assert.equal(await verdict(page), "class Odd TypeError");
  assert.match(await textOf(page.locator(".finding")), /^Animal is listed before its own child, Dog/);
  await press(page, /^Line 2,/);
  assert.equal(await reason(page), "Its metaclass is type, and its MRO is Dog → Animal → object.");
  await press(page, /^Line 5,/);
  assert.equal(await verdict(page), "except LookupError caught");
  assert.match(await reason(page), /asks no hook/);
  await press(page, /^Line 6,/);
  assert.equal(await verdict(page), "type(rex) Dog");
});

test("a program with no check is drawn, and asked about by clicking its boxes", async () => {
  const page = await open(fragmentFor(PETS));
  assert.equal(await verdict(page), "Dog() Dog(…)");
  await page.goto(`/${fragmentFor(PETS, { target: "event:1" })}`);
  await page.locator(".question", { hasText: "class Dog" }).waitFor();
  await settled(page);
  assert.equal(await verdict(page), "class Dog created");
  assert.deepEqual(await boxes(page), ["Animal", "Dog", "object"]);
  await page.locator("[data-node=Dog]").click();
  assert.deepEqual(await textsOf(page.locator(".inspector dd")), [
    "type",
    "Animal",
    "Dog Animal object",
    "__module__ __firstlineno__ __static_attributes__ __doc__",
  ]);
  await press(page, "Ask about this");
  await page.locator("[data-node=Animal]").click();
  await press(page, "Ask isinstance(Dog, Animal)");
  await page.locator(".question", { hasText: "isinstance" }).waitFor();
  assert.equal(await verdict(page), "isinstance(Dog, Animal) False");
  assert.equal(await program(page).inputValue(), `${PETS}print(isinstance(Dog, Animal))\n`);
});

test("Ask puts its line where it runs: before an error, inside a fence, at a prompt, in the main file", async () => {
  const page = await open();
  const transcript = ">>> class Animal: pass\n...\n>>> rex = Animal()\n";
  for (const code of [
    `${PETS}1 / 0\n`,
    `Look:\n\`\`\`python\n${PETS}\`\`\`\nWhy?\n`,
    transcript,
    `${PETS}# file: other.py\n`,
  ]) {
    await enter(page, code);
    await page.getByLabel("Object", { exact: true }).selectOption("rex");
    await page.getByLabel("Class", { exact: true }).selectOption("Animal");
    await button(page, "Ask").click();
    await page.locator(".question", { hasText: "isinstance" }).waitFor();
    assert.equal(await verdict(page), "isinstance(rex, Animal) True", code);
  }
});

test("Ask offers every class of a large program once its list is reached", async () => {
  const page = await open(fragmentFor(SHAPES["deep chain"](100)));
  const classes = page.getByLabel("Class", { exact: true });
  await classes.focus();
  await classes.selectOption("C77");
  await button(page, "Ask").click();
  await page
    .locator(".question")
    .getByText(/, C77\)$/)
    .waitFor();
});

test("an ABC's box shows its registry and caches", async () => {
  const code = "import abc\nclass A(abc.ABC): pass\nA.register(int)\nisinstance('', A)\nisinstance(1, A)\n";
  const page = await open(fragmentFor(code, { check: 1 }));
  await page.locator("[data-node=A]").click();
  assert.match(await textOf(page.locator(".inspector")), /Registryint .*Negative cache.*str/);
});

test("guess-first hides answers, output, findings and later steps until each guess", async () => {
  const page = await open(fragmentFor(readCase("articles/hook-on-plain-class.py")));
  await press(page, "Guess first");
  assert.deepEqual(await textsOf(page.locator("main .pill:not(.event)")), ["?", "?", "?"]);
  assert.equal(await page.locator(".finding, .reason, .value, .output pre, .not-reached").count(), 0);
  await press(page, "Next step");
  assert.equal(await page.locator(".step").count(), 2);
  assert.equal(await textOf(page.locator(".position")), "2 of ?");
  await press(page, "True");
  assert.match(await textOf(region(page, "Answer")), /Not what you guessed.*never called/);
  assert.deepEqual([await marksOn(page, 13), await marksOn(page, 14)], [["False"], ["?"]]);
  assert.match(await textOf(region(page, "Output")), /^Hidden/);
  await press(page, "Next check");
  await press(page, "False");
  assert.match(await textOf(region(page, "Answer")), /You guessed right/);
  assert.equal(await textOf(region(page, "Output")), "False False");
});

test("a lesson asks first, then explains, and its links drive the scenario", async () => {
  const page = await open("#lesson=hook-on-metaclass");
  assert.equal(await verdict(page), "isinstance(Sized(), Sized) ?");
  assert.equal(await button(page, "line 10").count(), 0);
  await button(region(page, "Lesson"), "True").click();
  assert.equal(await verdict(page), "isinstance(Sized(), Sized) True");
  await press(page, "line 10");
  assert.equal(await verdict(page), "isinstance(42, Sized) False");
});

test("the lesson in the manual opens from a file, in its one language, and a wrong file is refused", async () => {
  const page = await open("", { locale: "zh-CN" });
  const choose = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await choose('{"code": 1}');
  await page.getByRole("alert").getByText("code").waitFor();
  await choose(readCase("../../docs/page.md").match(/```json\n(.*?)```/s)?.[1] ?? "");
  await page.getByRole("heading", { name: "Is True a number?" }).waitFor();
  await page.reload();
  await settled(page);
  await button(region(page, "课程"), "True").click();
  assert.match(await textOf(region(page, "课程")), /你猜对了.*bool inherits from int/);
});
