// Long random walks of edits, pastes, links, lessons and reloads in two tabs.
import { test } from "node:test";
import { useBrowser } from "../browser/harness.ts";
import { walk } from "../browser/walk.ts";

const { open } = useBrowser();

for (const seed of [2, 3, 4, 5]) {
  test(`the walk of seed ${seed} loses no program`, async () => {
    await walk(await open(), { seed, moves: 100 });
  });
}
