// A teacher's lesson file: what opens, and where a bad one is said to go wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import iconv from "iconv-lite";
import { read } from "../../scripts/lib/paths.js";
import { readLessonFile } from "../../web/lessons/file.ts";
import { parse, plain, say } from "../../web/wording/phrase.ts";

/** Written for version 0.1.0, with the fields that only our own lessons use. */
const FIRST = read("tests/lessons/made-for-0.1.0.json");
const { id: _, claims: __, ...LESSON } = JSON.parse(FIRST);

async function open(content: string | Uint8Array) {
  const reading = await readLessonFile(Object.assign(new Blob([content as BlobPart]), { name: "week.json" }));
  return "lessons" in reading ? reading.lessons : plain(reading.notice("en"));
}

const lineOf = (text: string, part: string) => text.split("\n").findLastIndex((line) => line.includes(part)) + 1;

test("a file made for 0.1.0 opens whole, also as Windows saves it, and so does a list", async () => {
  assert.deepEqual(await open(FIRST), [LESSON]);
  assert.deepEqual(await open(`\uFEFF${FIRST.replaceAll("\n", "\r\n")}`), [LESSON]);
  assert.deepEqual(await open(`[${FIRST}, ${FIRST}]`), [LESSON, LESSON]);
});

test("a wrong field is named, with its line in the lesson that has it", async () => {
  const faults: [changes: object, field: string, marker: string][] = [
    [{ code: "print(1)" }, "code", '"code"'],
    [{ python: 3.1 }, "python", '"python"'],
    [{ view: "3d" }, "view", '"view"'],
    [{ line: "2" }, "line", '"line"'],
    [{ answer: 2 }, "answer", '"answer"'],
    [{ zh: { ...LESSON.zh, intro: [1] } }, "zh.intro", '"intro"'],
    [{ zh: { ...LESSON.zh, title: undefined } }, "zh.title", '"zh"'],
    [{ zh: null }, "zh.title", '"zh"'],
  ];
  for (const [changes, field, marker] of faults) {
    const json = JSON.stringify([LESSON, { ...LESSON, ...changes }], null, 2);
    assert.match(String(await open(json)), new RegExp(`On line ${lineOf(json, marker)}, ${field} should be`));
  }
  assert.match(String(await open('\n{"code": []}')), /On line 2, the lesson needs its text under en or zh/);
  for (const json of ["null", "[]", "[[]]", "7"]) assert.match(String(await open(json)), /line 1, there should be a/);
});

test("broken JSON is reported with its line", async () => {
  const withoutComma = FIRST.replace('"answer": 0,', '"answer": 0');
  assert.match(String(await open(withoutComma)), new RegExp(`JSON on line ${lineOf(FIRST, '"answer"') + 1}\\.`));
  const curlyQuotes = FIRST.replace('"answer"', "“answer”");
  assert.match(String(await open(curlyQuotes)), new RegExp(`JSON on line ${lineOf(FIRST, '"answer"')}\\.`));
  for (const json of ["", "[".repeat(100_000)]) assert.match(String(await open(json)), /not valid JSON on line 1/);
});

test("a file that is not UTF-8, or is too large, is refused as that", async () => {
  assert.match(
    String(await open(iconv.encode(FIRST, "gbk"))),
    new RegExp(`not UTF-8: line ${lineOf(FIRST, '"zh"') + 1} `),
  );
  for (const encoding of ["utf16", "utf16le", "utf16be"]) {
    assert.match(String(await open(iconv.encode('{"code": []}', encoding))), /not UTF-8: line 1 /);
  }
  assert.match(String(await open(FIRST.padEnd(2 ** 20 + 1))), /too large/);
});

test("bold text and links may hold code, whatever is in that", () => {
  const inner = (markup: string) => parse(markup).map((part) => part.inner?.map(({ kind, text }) => `${kind}:${text}`));
  assert.deepEqual(inner("**takes `*args`**"), [["text:takes ", "code:*args"]]);
  assert.deepEqual(inner("[`list[int]`](line:2)"), [["code:list[int]"]]);
  assert.equal(plain(say("en", "**`{name}` too**", { name: "`a`" })), "`a` too");
});
