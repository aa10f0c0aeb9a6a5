// Links: every old one opens, every new one comes back whole, and a bad one is reported.

import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, deflateRawSync } from "node:zlib";
import { filesUnder, read } from "../../scripts/lib/paths.js";
import { isPrivateAddress } from "../../web/publish/reach.ts";
import {
  readFragment,
  readFramePresentation,
  SOURCE_LIMIT,
  writeFragment,
  writeFrameFragment,
  writeLink,
} from "../../web/scenario/link.ts";
import { pack, sign } from "../../web/scenario/token.ts";
import { seeded } from "../picture/random.ts";
import fixtures from "./links.json" with { type: "json" };
import { PAGE, PROPERTIES } from "./properties.ts";

const SHORT = fixtures.find(({ format }) => format === "short 1")?.fragment as string;

test("a link of every format that was ever written still opens", () => {
  for (const { fragment, scenario } of fixtures) assert.deepEqual(readFragment(fragment), { status: "ok", scenario });
});

for (const [claim, holds] of Object.entries(PROPERTIES)) {
  test(claim, () => {
    for (let seed = 0; seed < 1000; seed++) holds(seeded(seed));
  });
}

test("a link cut anywhere, or with any one character changed, is reported as damaged", () => {
  for (let place = "#s=".length; place < SHORT.length; place++) {
    assert.equal(readFragment(SHORT.slice(0, place)).status, "damaged");
    const changed = SHORT.slice(0, place) + (SHORT[place] === "a" ? "b" : "a") + SHORT.slice(place + 1);
    assert.equal(readFragment(changed).status, "damaged");
  }
  assert.equal(readFragment("#code=print%E4%B").status, "damaged");
  assert.equal(readFragment(`#s=${sign("1____")}`).status, "damaged");
});

test("a setting may start with a byte order mark", () => {
  const scenario = { code: "x", focus: "\uFEFFa" };
  assert.deepEqual(readFragment(writeFragment(scenario)), { status: "ok", scenario });
});

test("a later format is named as such", () => {
  assert.equal(readFragment(`#s=${sign("2AAAA")}`).status, "newer");
});

test("a program of 1 MB opens, and one byte more does not", () => {
  const code = "#".repeat(SOURCE_LIMIT);
  assert.equal(readFragment(writeFragment({ code })).status, "ok");
  assert.equal(readFragment(writeFragment({ code: `${code}#` })).status, "too-large");
  assert.equal(readFragment(`#code=${"a".repeat(SOURCE_LIMIT + 1)}`).status, "too-large");
});

test("inflating stops at the limit", () => {
  // Its end is cut off, which only a reader that went on to the end could find.
  const unsigned = pack(`\n${"0".repeat(8 * SOURCE_LIMIT)}`).slice(0, -8);
  assert.equal(readFragment(`#s=${sign(unsigned.slice(0, 4001))}`).status, "too-large");
  assert.equal(readFragment(`#s=${sign(unsigned.slice(0, 401))}`).status, "damaged");
});

test("a link that would inflate to 1.4 GB is too large", () => {
  const sixteenMegabytes = deflateRawSync(Buffer.alloc(2 ** 24, "0"), { finishFlush: constants.Z_FULL_FLUSH });
  const body = Buffer.concat([...Array(88).fill(sixteenMegabytes), deflateRawSync("")]);
  assert.equal(readFragment(`#s=${sign(`1${body.toString("base64url")}`)}`).status, "too-large");
});

test("parts that make no sense are left out, and an address with no program names nothing", () => {
  const reading = readFragment("#code=x&py=2.7&check=-1&step=many&view=3d&lang=fr");
  assert.deepEqual(reading, { status: "ok", scenario: { code: "x" }, unknownVersion: "2.7" });
  for (const fragment of ["", "#", "#section-2", "#step=3"]) assert.equal(readFragment(fragment).status, "none");
});

test("a lesson has a link by name", () => {
  assert.equal(writeLink(PAGE, { lesson: "hook-on-class" }), `${PAGE}#lesson=hook-on-class`);
});

test("a frame's address says how to show it", () => {
  const presentation = { theme: "dark", readOnly: true, autoplay: false, guessFirst: true } as const;
  assert.deepEqual(readFramePresentation(writeFrameFragment({ code: "x" }, presentation)), presentation);
  assert.equal(readFramePresentation(writeFragment({ code: "x" })), null);
});

test("thirty lines of each article example fit in 700 characters", () => {
  for (const path of filesUnder("tests/cases/articles", /\.py$/)) {
    const code = read(path).split("\n").slice(0, 30).join("\n");
    const { length } = writeLink(PAGE, { code, python: "3.14", check: 0, step: 4 });
    assert.ok(length <= 700, `${path}: ${length}`);
  }
});

test("addresses that others cannot open are known", () => {
  const hosts = [
    "localhost:8000",
    "app.localhost",
    "127.0.0.1",
    "[::1]",
    "192.168.1.4",
    "10.0.0.2",
    "172.16.0.9",
    "mac.local",
  ];
  for (const address of ["file:///tmp/a.html", "about:srcdoc", ...hosts.map((host) => `http://${host}/`)]) {
    assert.ok(isPrivateAddress(address), address);
  }
  for (const host of ["example.org", "10.example.org", "172.32.0.1", "notlocalhost"])
    assert.ok(!isPrivateAddress(`https://${host}/`), host);
});
