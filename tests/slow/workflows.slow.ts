// The GitHub workflows, as far as they can be checked without GitHub.
import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.js";
import { condaProgram } from "../../scripts/lib/tools.js";
import { outputOf } from "../package/harness.ts";

test("actionlint finds nothing", () => {
  assert.equal(outputOf(root, [condaProgram("actionlint", ["actionlint=1.7.12"])]), "");
});
