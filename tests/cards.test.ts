// The card that the page shows first answers the question that a program opens with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "../web/model/selection.ts";
import { remarksOn } from "../web/wording/remarks.ts";
import { engine, read, traceLast } from "./engine/harness.ts";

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
  "type-and-object-circle-zh": "circle",
  "wrapped-class-against-abc": "abc-needs-class",
};

for (const [name, answer] of Object.entries(ANSWERS)) {
  test(`the first card of ${name} has ${answer}`, () => {
    const source = read(`../cases/field/${name}.py`);
    const selection = choose(engine.run(source), null);
    assert.ok(selection);
    const trace = engine.trace(source, { [selection.list]: selection.index });
    const said: string[] = [...trace.findings.map(({ kind }) => kind), ...remarksOn(trace)];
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
    assert.deepEqual(remarksOn(traceLast(source)), [], source);
  }
});
