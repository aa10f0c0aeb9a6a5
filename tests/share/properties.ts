// What holds of every link. link.test.ts tries each property on a thousand seeds, and `npm run fuzz -- links` on more.

import assert from "node:assert/strict";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import { VERSIONS } from "../../wasm-bindings/protocol.ts";
import type { Lesson } from "../../web/lessons/format.ts";
import { readFragment, writeFragment, writeFrameFragment, writeLink } from "../../web/scenario/link.ts";
import { PANES, type Scenario, SPEEDS } from "../../web/scenario/scenario.ts";
import { sign } from "../../web/scenario/token.ts";
import type { Random } from "../picture/random.ts";

export const PAGE = "https://example.org/typelens/";
const PIECES = "class A:|\n|\r\n|    |%|%41|&s=|#|+|\0|\uFEFF|类|🐍|</script>|_".split("|");
const NAMES =
  "s code lesson py python check target step view focus lang opened speed pane present lessons embed __proto__".split(
    " ",
  );
const VALUES = "3.8 3.140 0 007 -1 1e9 9999999999 event:2 memory zh-CN %0A %E7%B1%BB %ED%A0%80 = .".split(" ");
const markdown = new MarkdownIt({ linkify: true, typographer: true });

const several = (random: Random, most: number, make: () => string) => Array.from({ length: random.below(most) }, make);

function randomText(random: Random, most: number): string {
  const { below, pick } = random;
  const character = () => String.fromCodePoint(below(pick([0x80, 0x800, 0x110000]))).replace(/\p{Surrogate}/u, "");
  return several(random, most, () => (below(3) ? pick(PIECES) : character())).join("");
}

function randomLesson(random: Random): Lesson {
  const text = () => randomText(random, 8);
  const words = { title: text(), intro: [text()], question: text(), choices: [text(), text()], explanation: [] };
  return { code: several(random, 5, text), answer: random.below(2), [random.pick(["en", "zh"])]: words };
}

function randomScenario(random: Random): Scenario {
  const { below, pick } = random;
  const parts: Scenario[] = [
    { python: pick(VERSIONS) },
    pick([{ check: below(5000) }, { target: `event:${below(500)}` }]),
    { step: below(20_000) },
    { view: pick(["graph", "memory", "cast"] as const) },
    { focus: `n${randomText(random, 6)}` },
    { opened: [below(50), ...Array.from({ length: below(20) }, () => below(20_000))] },
    { speed: pick(SPEEDS) },
    { pane: pick(PANES) },
    ...["unanswered", "showAll", "asHeader", "cSource", "guessFirst", "present"].map((name) => ({ [name]: true })),
    { lessons: [randomLesson(random), randomLesson(random)], lessonIndex: below(2) },
    { lang: pick(["en", "zh"] as const) },
  ];
  const program = below(5) > 0 ? { code: randomText(random, below(50) ? 200 : 20_000) } : { lesson: "hook-on-class" };
  return Object.assign(program, ...parts.filter(() => below(2)));
}

/** As another program would write it: by zlib, with no preset dictionary. */
function foreignBody(random: Random, code: string): Buffer {
  return deflateRawSync(`\n${code}`, {
    level: random.below(10),
    strategy: random.below(5),
    memLevel: 1 + random.below(9),
  });
}

const fragmentOf = (body: Buffer) => `#s=${sign(`1${body.toString("base64url")}`)}`;

function assertOpens(fragment: string, scenario: Scenario): void {
  assert.deepEqual(readFragment(fragment), { status: "ok", scenario });
}

export const PROPERTIES: Record<string, (random: Random) => void> = {
  "any scenario comes back whole, from a link and from a frame's address"(random) {
    const scenario = randomScenario(random);
    assertOpens(new URL(writeLink(PAGE, scenario)).hash, scenario);
    assertOpens(writeFrameFragment(scenario, { autoplay: true }), scenario);
  },

  "a link as Share gives it is reported as damaged, wherever it is cut"(random) {
    const fragment = writeFragment({ ...randomScenario(random), python: "3.14" });
    const cut = fragment.slice(0, "#s".length + random.below(fragment.length - "#s".length));
    assert.equal(readFragment(cut).status, "damaged");
  },

  "a link survives an autolinker, with punctuation or Chinese after it"(random) {
    const scenario = randomScenario(random);
    const link = writeLink(PAGE, scenario);
    assert.match(link, /[a-z\d]$/i);
    if (link.length > 10_000) return; // where this autolinker stops
    const after = random.pick([". Next", ", then", ")", "然后", "。然后"]);
    const href = markdown.render(`see ${link}${after}`).match(/href="([^"]+)"/)?.[1] ?? "";
    assertOpens(new URL(href.replaceAll("&amp;", "&")).hash, scenario);
  },

  "a link that another program wrote opens, in the plain and the short form"(random) {
    const code = randomText(random, random.below(50) ? 200 : 20_000);
    assertOpens(new URL(`#code=${encodeURIComponent(code)}`, PAGE).hash, { code });
    assertOpens(fragmentOf(foreignBody(random, code)), { code });
  },

  "a body that is cut short under a right checksum is damaged"(random) {
    const body = foreignBody(random, randomText(random, 200));
    assert.equal(readFragment(fragmentOf(body.subarray(0, random.below(body.length)))).status, "damaged");
  },

  "an altered body under a right checksum never throws, and holds what zlib finds in it"(random) {
    const body = foreignBody(random, randomText(random, 200));
    for (let count = 1 + random.below(3); count > 0; count--) body[random.below(body.length)] = random.below(256);
    const reading = readFragment(fragmentOf(body));
    let text: string;
    try {
      text = inflateRawSync(body).toString();
    } catch {
      return; // It may still be right with the preset dictionary.
    }
    if (text.startsWith("\n")) assert.deepEqual(reading, { status: "ok", scenario: { code: text.slice(1) } });
  },

  "any address that opens can be shared again"(random) {
    const value = () => several(random, 3, () => random.pick(random.below(4) ? VALUES : PIECES)).join("");
    const reading = readFragment(`#${several(random, 8, () => `${random.pick(NAMES)}=${value()}`).join("&")}`);
    if (reading.status === "ok") assertOpens(writeFragment(reading.scenario), reading.scenario);
  },
};
