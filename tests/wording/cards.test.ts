// The card that the page shows first answers the question that a program opens with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, traceOptionsOf } from "../../web/model/selection.ts";
import { describeFinding } from "../../web/wording/describe.ts";
import { plain } from "../../web/wording/phrase.ts";
import { engine, read, traceLast } from "../engine/harness.ts";

function firstCardOf(name: string) {
  const source = read(`../cases/field/${name}.py`);
  const selection = choose(engine.run(source), null);
  assert.ok(selection);
  return engine.trace(source, traceOptionsOf(selection));
}

/** For the programs where several things compete: the finding or the remark that answers the question. */
const ANSWERS = {
  "assigning-dunder-class": "class-assignment",
  "calling-type-subclasscheck-directly": "unbound-method",
  "data-protocol-refuses-issubclass": "protocol-rule",
  "dict-like-config-is-not-mapping": "needs-registration",
  "except-ignores-register": "hook-skipped",
  "flatten-descends-into-strings": "iterable-string",
  "is-dataclass-accepts-the-class": "class-not-instance",
  "issubclass-through-dunder-class": "class-not-instance",
  "iterable-or-iterator-zh": "looks-related",
  "metaclass-reads-optional-annotation": "not-a-class",
  "mock-exception-cannot-be-raised": "not-an-exception",
  "none-inside-the-tuple": "later-member",
  "register-on-child-counts-for-parent": "asked-children",
  "renamed-class-keeps-old-name": "one-way",
  "singleton-shared-with-subclass": "made-another-class",
  "stream-is-not-typing-textio": "looks-related",
  "subclass-unequal-to-itself": "exact-class-equality",
  "three-argument-type-zh": "bases-not-a-tuple",
  "true-is-an-int-zh": "surprising-base",
  "type-and-object-circle-zh": "type-and-object",
  "wrapped-class-against-abc": "abc-needs-class",
};

for (const [name, answer] of Object.entries(ANSWERS)) {
  test(`the first card of ${name} has ${answer}`, () => {
    const trace = firstCardOf(name);
    const said: string[] = [...trace.findings.map(({ kind }) => kind), ...(trace.reason?.remarks ?? [])];
    assert.ok(said.includes(answer), said.join());
  });
}

test("a check that only resembles those gets no remark", () => {
  for (const source of [
    "class A: pass\nclass B: pass\nisinstance(A(), B)",
    "isinstance(1, (None, int))",
    "isinstance(int, type)",
    "class type: pass\nisinstance(type, object)",
    "import abc\nclass A(abc.ABC): pass\nisinstance(1, A)",
    "import abc\nclass A(abc.ABC): pass\nissubclass(list[int], A)",
  ]) {
    assert.deepEqual(traceLast(source).reason?.remarks, [], source);
  }
});

/** For the programs that ask two things: the words that answer the second. */
const SECOND_ANSWERS = {
  "builtin-name-shadowed": "type(x) == list",
  "flag-member-is-iterable": "Perm has __iter__, of its own or from a base",
  "hashable-tuple-will-not-hash": "it hashes each item",
  "iterable-or-iterator-zh": "3.10 removed them",
  "metaclass-inherits-from-abc": "cached earlier",
  "metaclass-is-not-a-base": "Book finds those of Table",
  "strict-int-validator": "and not isinstance(x, bool)",
  "true-is-an-int-zh": "type(x) == int",
};

for (const [name, words] of Object.entries(SECOND_ANSWERS)) {
  test(`the first card of ${name} says "${words}"`, () => {
    const { findings } = firstCardOf(name);
    const cards = findings.map((finding) => describeFinding(finding, "en"));
    const text = cards.flatMap(({ why, advice }) => [plain(why), plain(advice)]).join(" ");
    assert.ok(text.replaceAll("`", "").includes(words), text);
  });
}

test("only a tuple is told that its items may not hash", () => {
  const [finding] = engine.run("from collections.abc import Hashable\nisinstance(1, Hashable)").findings;
  assert.ok(finding);
  assert.equal(plain(describeFinding(finding, "en").title), "It passes on names alone.");
});
