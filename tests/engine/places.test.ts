// Where the engine says that a statement or an import can be added.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { withStatement } from "../../web/model/insertion.ts";
import { engine, read } from "./harness.ts";

const CHECK = "print(isinstance(1, int))";

/** Each text has the line that is expected, with a ^ where its code goes. */
function assertPlaces(texts: string[], place: (source: string) => string): void {
  for (const text of texts) assert.equal(place(text.replace(/^.*\^\n/m, "")), text);
}

test("a statement goes after the last code, with its margin, and never among what was printed", () => {
  assertPlaces(
    [
      "^\n",
      "class A:\n    pass\n^\n",
      "x = 1\nprint(x)\n^\n\nOutput:\n1\n",
      "Look:\n```python\nprint(1)\n^\n```\nOutput:\n```\n1\n```\n",
      "    if 1:\n        print(“a”)\n    ^\n",
      "> x = 1\n> y = 2\n> ^\n",
      "1 class A:\n2     pass\n2 ^\n",
      "```\n>>> 1 / 0\nZeroDivisionError: division by zero\n>>> 5\n5\n>>> ^\n```\n",
      "In [1]: n = 1\n\nIn [2]: n\nOut[2]: 1\nIn [2]: ^\n",
      "In [1]: n = 1\nIn [1]: ^\nIn [2]: %timeit n\n",
      "import other\n^\n# file: other.py\nx = 1\n",
    ],
    (source) => withStatement(source, engine.run(source).nextStatement, "^").text,
  );
});

test("a statement goes above the top-level one that ended the run", () => {
  assertPlaces(
    [
      "def fail():\n    1 / 0\nx = 1\n^\nif x:\n    pass\n    fail()\ny = 2\n",
      "def spin():\n    while True: pass\nx = 1\n^\nspin()\n",
      "x = 1\n^\n@int\n@str\nclass A: pass\n",
      "^\nx = (\n1); 1 / 0\n",
      "x = 1\n^\nimport other\n# file: other.py\n1 / 0\n",
      "> x = 1\n> ^\n> 1 / 0\n> y = 2\n",
      ">>> x = 1\n>>> ^\n>>> while True:\n...     pass\n",
    ],
    (source) => withStatement(source, engine.run(source).nextStatement, "^").text,
  );
});

test("an import goes at the top of the file that needs it", () => {
  assertPlaces(
    [
      '#!/usr/bin/python\n"""Doc."""\nfrom __future__ import annotations\n^\nx = 1\ntyping\n',
      "^\n@typing.final\nclass A: pass\n",
      "import other\n# file: other.py\n^\ntyping\n",
      "Look:\n```python\n^\nx = 1\ntyping\n```\n",
      ">>> ^\n>>> x = 1\n>>> typing\n>>> x\n1\n",
    ],
    (source) => withStatement(source, engine.run(source).error?.offerPlace ?? assert.fail(source), "^").text,
  );
});

test("in every pasted case that runs, the added statement is reached and changes nothing else", () => {
  const names = readdirSync(new URL("../cases/pasted", import.meta.url)).filter((name) => name.endsWith(".txt"));
  const missed = names.filter((name) => {
    const source = read(`../cases/pasted/${name}`);
    const before = engine.run(source);
    if (before.error?.column) return false;
    const { text, line } = withStatement(source, before.nextStatement, CHECK);
    const after = engine.run(text);
    const isReached = after.checks.some((check) => check.line === line);
    return !isReached || after.checkCount !== before.checkCount + 1 || after.status !== before.status;
  });
  assert.ok(names.length > 50);
  assert.deepEqual(missed, []);
});
