// npm clones the last commit and builds it from scratch.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/paths.js";
import { assertInstalls } from "../package/installed.ts";

test("the package installs from a git address", (context) => assertInstalls(context, `git+${pathToFileURL(root)}`));
