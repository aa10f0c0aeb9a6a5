// The changes that the page offers to make: a tried fix, and running the sessions in docstrings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentFor, settled, useBrowser } from "./harness.ts";
import { button, press, program, region, textOf, textsOf, verdict } from "./views.ts";

const { open } = useBrowser();

test("a fix shows as a diff, changes the answer of the same check, and is one undo step", async () => {
  const code = "class Dog: pass\nprint(isinstance(1, int))\nprint(isinstance(Dog, Dog), '<b>')\n";
  const page = await open(fragmentFor(code));
  await button(page, "Apply the fix").waitFor();
  assert.deepEqual(await textsOf(page.locator(".diff del")), ["print(isinstance(Dog, Dog), '<b>')"]);
  assert.deepEqual(await textsOf(page.locator(".diff ins")), ["print(issubclass(Dog, Dog), '<b>')"]);
  await press(page, "Apply the fix");
  assert.equal(await verdict(page), "issubclass(Dog, Dog) True");
  await page.keyboard.press("ControlOrMeta+z");
  await settled(page);
  assert.equal(await program(page).inputValue(), code);
});

test("the sessions in a docstring run at the press of a button", async () => {
  const page = await open(fragmentFor('class Dog:\n    """\n    >>> isinstance(Dog(), Dog)\n    True\n    """\n'));
  await press(page, "Run the examples in its docstrings");
  assert.equal(await textOf(region(page, "Output")), "True");
});
