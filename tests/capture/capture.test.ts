// The quick tests of the Python package, and its agreement with the page's formats.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { buildC } from "../../scripts/lib/cmake.js";
import { read, root } from "../../scripts/lib/paths.js";
import { run } from "../../scripts/lib/process.js";
import { readFragment } from "../../web/scenario/link.ts";

test("the package passes its quick tests", () => {
  process.env.TYPELENS_DRIVER = join(buildC("sanitized"), "driver");
  run("python3", ["-m", "unittest", "quick"], { cwd: import.meta.dirname, quiet: true });
});

test("the page reads the package's links, with the process's version", () => {
  const script = `
import json, sys, typelens
cls = type("狗 + 100%", (), {})
link = typelens.explain(1, cls, base_url="https://example.org/", show=False)
print(json.dumps([link, typelens.scenario(1, cls), "%d.%d" % sys.version_info[:2]]))`;
  const printed = execFileSync("python3", ["-c", script], { cwd: join(root, "capture"), encoding: "utf8" });
  const [link, code, python] = JSON.parse(printed);
  assert.deepEqual(readFragment(new URL(link).hash), { status: "ok", scenario: { code, python } });
});

test("the package has the project's version", () => {
  assert.equal(
    read("capture/pyproject.toml").match(/^version = "(.*)"/m)?.[1],
    JSON.parse(read("package.json")).version,
  );
});
