// Lessons: the question keeps its answer, the way on is in sight, and a teacher's own lessons travel.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { read } from "../../scripts/lib/paths.js";
import { COURSE } from "../../web/lessons/course.ts";
import { fragmentFor, PHONE, settled, useBrowser } from "./harness.ts";
import { PETS } from "./hosts.ts";
import { boxes, button, enter, fromMenu, linkOf, press, program, region, textOf, textsOf, verdict } from "./views.ts";

const browser = useBrowser();

const FIRST = JSON.parse(read("tests/lessons/made-for-0.1.0.json"));
const SECOND = {
  code: PETS.split("\n"),
  line: 6,
  answer: 1,
  en: { ...FIRST.en, title: "Pets", explanation: ["**No `int`** is in [the `mro`](view:memory)."] },
};

const heading = (page: Page) => textOf(page.locator(".lesson h2"));
const isAsking = async (page: Page) => (await page.locator(".quiz .yes").count()) === 0;

async function choose(page: Page, place: number): Promise<void> {
  await page.locator(".quiz > .button").nth(place).click();
  await settled(page);
}

async function openLesson(page: Page, id: string): Promise<void> {
  await page.getByRole("combobox", { name: "Open" }).selectOption(`lesson:${id}`);
  await settled(page);
}

async function openFile(page: Page, content: string): Promise<void> {
  const file = { name: "week.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".lesson, [role=alert]").first().waitFor();
  await settled(page);
}

/** Wholly on screen, and neither cut off by a box around it nor covered. */
function isInSight(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { left, top, width, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode() as ShadowRoot;
    return [top + 2, bottom - 2].every((y) => element.contains(root.elementFromPoint(left + width / 2, y)));
  });
}

test("homework travels by a link, a reload, the saved list and a single file, and asks its question", async () => {
  const teacher = await browser.open();
  await openFile(teacher, JSON.stringify([FIRST, SECOND]));
  await choose(teacher, 0);
  await teacher.getByRole("slider").press("End");

  const student = await browser.open(new URL(await linkOf(teacher)).hash);
  assert.deepEqual([await heading(student), await verdict(student)], ["Is True a number?", "isinstance(flag, int) ?"]);
  assert.equal(await student.getByLabel("Python version").inputValue(), "3.9");
  await press(student, "Next lesson →");
  await student.reload();
  await settled(student);
  assert.equal(await textOf(student.locator(".eyebrow")), "Lesson 2 of 2");
  await choose(student, 1);
  assert.deepEqual(await textsOf(student.locator(".lesson :is(strong, .link) code")), ["int", "mro"]);

  await program(student).press("Control+End");
  await program(student).pressSequentially("#");
  await openLesson(student, "c3");
  await student.getByRole("combobox", { name: "Open" }).selectOption({ index: 1 });
  await settled(student);
  assert.deepEqual([await heading(student), await program(student).inputValue()], ["Pets", `${PETS}\n#`]);
  await press(student, "← Previous lesson");
  assert.equal(await heading(student), "Is True a number?");

  await fromMenu(teacher, "Export");
  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, /^HTML file/).click()]);
  browser.host("/homework.html", { body: Buffer.concat(await (await download.createReadStream()).toArray()) });
  const offline = await browser.open("homework.html");
  assert.deepEqual([await textOf(offline.locator(".eyebrow")), await isAsking(offline)], ["Lesson 1 of 2", true]);
});

test("a bad lesson file is reported with its line", async () => {
  const page = await browser.open();
  await openFile(page, '{\n"code": [],\n"answer" 0\n}');
  assert.match(await textOf(page.getByRole("alert")), /week\.json is not valid JSON on line 3/);
});

test("lessons are written in the page, added to and changed, and nothing typed is lost on the way", async () => {
  const page = await browser.open(fragmentFor(PETS, { check: 1 }));
  const write = () => page.getByRole("combobox", { name: "Open" }).selectOption({ label: "Write a lesson…" });
  await write();
  await page.getByLabel("Title").fill("Dogs");
  await page.getByLabel("Explanation").fill("A dog is no number.\n\nNor is a cat.");
  await page.reload();
  await settled(page);
  await write();
  await press(page, "Save the lesson");
  assert.deepEqual([await heading(page), await verdict(page)], ["Dogs", "isinstance(rex, int) ?"]);
  await choose(page, 1);
  assert.match(await textOf(region(page, "Lesson")), /line 6 give.*You guessed right.*no number\.Nor is a cat/);

  await enter(page, "print(isinstance(True, int))");
  await write();
  await page.getByLabel("Title").fill("Truth");
  await page.getByLabel("Where it goes").selectOption({ label: "After “Dogs”, as lesson 2" });
  await press(page, "Save the lesson");
  await write();
  await press(page, "Change this lesson");
  await page.getByLabel("Title").fill("Truth and numbers");
  await press(page, "Save the lesson");
  const copies = page.getByRole("combobox", { name: "Open" }).locator("option", { hasText: "Dogs" });
  assert.deepEqual(await copies.allTextContents(), ["Yours · Dogs"]);

  const student = await browser.open(new URL(await linkOf(page)).hash);
  assert.deepEqual([await heading(student), await isAsking(student)], ["Truth and numbers", true]);
  await press(student, "← Previous lesson");
  assert.equal(await program(student).inputValue(), `${PETS}\n`);
});

test("neither the picture nor a look at another line spends the question, and Guess first asks it once", async () => {
  const page = await browser.open();
  for (const id of ["everything-has-a-type", "structs"]) {
    await openLesson(page, id);
    assert.equal(await page.locator(".stage svg").count(), 0, id);
    await choose(page, 0);
    await page.locator(".stage svg").first().waitFor();
  }
  for (const id of ["other-hook", "hook-skipped"]) {
    await openLesson(page, id);
    await press(page, /^line \d$/);
    await page.getByRole("slider").press("End");
    assert.match(await verdict(page), /True$/);
    assert.ok(await isAsking(page), id);
  }
  await press(page, "Guess first");
  await openLesson(page, "hook-on-class");
  await choose(page, 0);
  assert.equal(await verdict(page), "isinstance(bag, Sized) False");
});

test("at 1366 by 768 each lesson's choices, way on and output are in sight, and its choices when presented", async () => {
  const page = await browser.open(`#lesson=${COURSE[0]?.id}`, { viewport: { width: 1366, height: 768 } });
  for (const { id } of COURSE.slice(0, -1)) {
    assert.ok(await isInSight(page.locator(".quiz")), id);
    await choose(page, 0);
    for (const part of await page.locator(".output :is(pre, .problem)").all()) assert.ok(await isInSight(part), id);
    assert.ok(await isInSight(button(page, "Next lesson →")), id);
    await press(page, "Next lesson →");
  }
  await fromMenu(page, "Present");
  assert.ok(await isInSight(page.locator(".quiz")));
});

test("on a phone a link in the text shows what it changed, the way on follows the graph, and no field zooms", async () => {
  const page = await browser.open("#lesson=everything-has-a-type", { viewport: PHONE, hasTouch: true });
  await choose(page, 1);
  assert.notDeepEqual(await boxes(page), []);
  await press(page, "As text");
  await press(page, "memory");
  assert.equal(await button(page, "Memory").getAttribute("aria-pressed"), "true");
  assert.ok(await isInSight(page.locator(".stage")));
  const topOf = async (locator: Locator) => (await locator.boundingBox())?.y ?? Number.NaN;
  assert.ok((await topOf(button(page, "Next lesson →"))) > (await topOf(page.locator(".stage"))));

  await page.getByRole("combobox", { name: "Open" }).selectOption({ label: "Write a lesson…" });
  const fields = page.locator("textarea, select, input[type=text]");
  const sizes = await fields.evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize));
  assert.deepEqual([...new Set(sizes)], ["16px"]);
});
