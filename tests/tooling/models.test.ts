// The build must take from a model only what does not run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { read } from "../../scripts/lib/paths.js";
import { ensurePrograms } from "../../scripts/lib/tools.js";
import { inlineConstants, parseDifferences, parseMessages } from "../../scripts/models/constants.js";
import { readModels } from "../../scripts/models/read.js";
import { shrink } from "../../scripts/models/shrink.js";

const SHRUNK: Record<string, [string, string]> = {
  "comments and docstrings": [
    '"""Doc."""\nclass A:  # why\n    """Doc."""\nx = "# kept"\n',
    'class A:\n pass\nx="# kept"\n',
  ],
  "a signature's types": [
    "def f(a: dict[str, int] = {1: 2}, *b: T, k=lambda a, b: 1, z: int) -> tuple[int, int]: ...\n",
    "def f(a={1:2},*b,k=lambda a,b:1,z):...\n",
  ],
  "a variable's type": ["x: int\ny: list[int] = z[1:]\nf = lambda: 1\n", "y=z[1:]\nf=lambda:1\n"],
  "what only checkers run": [
    "from __future__ import annotations\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nelse:\n    b = 1\n",
    "b=1\n",
  ],
  "spaces, but not those that part tokens": [
    'x = (\n    "" "a" if 1 else 2 .real\n)\n',
    'x=("" "a"if 1 else 2 .real)\n',
  ],
};

for (const [name, [source, expected]] of Object.entries(SHRUNK)) {
  test(`shrinking drops ${name}`, () => assert.equal(shrink(source), expected));
}

test("Python parses each shrunk model as it does the original", () => {
  ensurePrograms(["python3"]);
  const models = readModels().map(({ path, source }) => ({ path, original: read(path), shrunk: source }));
  assert.ok(models.length > 0);
  const script = join(import.meta.dirname, "same_tree.py");
  assert.equal(execFileSync("python3", [script], { input: JSON.stringify(models), encoding: "utf8" }), "");
});

const tables = {
  has: parseDifferences("DIFFERENCE(OLD, 6, 7) // why\nDIFFERENCE(NEW, 10, 15)\n"),
  message: parseMessages('#define MSG_BAD "a \\"{0}\\"" \\\n  SINCE(10) "b" // "no"\n'),
};

test("differences and messages are inlined", () => {
  const inlined = inlineConstants('has("OLD"),has("NEW"),message("BAD",x),y.has("Z")', tables, "m.py");
  assert.equal(inlined, 'has(3),has(1008),message("a \\"{0}\\"\\x01Kb",x),y.has("Z")');
});

test("an unknown or computed name stops the build", () => {
  assert.throws(() => inlineConstants('has("TYPO")', tables, "m.py"), /m\.py: has\("TYPO"\) names nothing/);
  assert.throws(() => inlineConstants('has("OLD"if x else"NEW")', tables, "m.py"), /one literal name/);
});
