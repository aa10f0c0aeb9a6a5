// The tarball that npm packs.
import { test } from "node:test";
import { assertInstalls, pack } from "./installed.ts";

test("the packed package works in an empty folder", (context) => assertInstalls(context, pack(context)));
