// npm run bench [-- SECTION... --runs N]: prints the figures of docs/performance.md.
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { Failure, main } from "../../scripts/lib/process.js";
import { type Browser, startBrowser } from "./browser.ts";
import { reportCalls, reportScaling } from "./calls.ts";
import { reportCommands } from "./commands.ts";
import { reportFirstPicture } from "./first-picture.ts";
import { reportPeers } from "./peers.ts";
import { reportSizes } from "./sizes.ts";
import { reportWaits } from "./waits.ts";

const SECTIONS: Record<string, (browser: Browser, runs: number) => unknown> = {
  sizes: reportSizes,
  calls: reportCalls,
  scaling: reportScaling,
  picture: reportFirstPicture,
  waits: reportWaits,
  commands: reportCommands,
  peers: reportPeers,
};

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { runs: { type: "string", default: "3" } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
  if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
    throw new Failure(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  }
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Failure("--runs takes a whole number above 0.");
  const browser = await startBrowser();
  try {
    console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version}`);
    for (const name of names) await SECTIONS[name]?.(browser, runs);
    console.log(`\nLoad average over the last five minutes: ${loadavg()[1]?.toFixed(1)}`);
  } finally {
    await browser.close();
  }
});
