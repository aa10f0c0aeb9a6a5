// npm run bench [-- SECTION... --runs N --beside FOLDER --programs FOLDER]: prints the figures of docs/performance.md.
import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Failure, main } from "../../scripts/lib/process.js";
import { type Browser, startBrowser } from "./browser.ts";
import { reportCalls, reportScaling } from "./calls.ts";
import { reportCommands } from "./commands.ts";
import { reportFirstPicture } from "./first-picture.ts";
import { reportPeers } from "./peers.ts";
import { reportReader, type Settings } from "./reader.ts";
import { reportSizes } from "./sizes.ts";
import { reportWaits } from "./waits.ts";

const SECTIONS: Record<string, (browser: Browser, settings: Settings) => unknown> = {
  reader: reportReader,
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
    options: { runs: { type: "string", default: "3" }, beside: { type: "string" }, programs: { type: "string" } },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
  if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
    throw new Failure(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  }
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Failure("--runs takes a whole number above 0.");
  if (values.beside && !existsSync(join(values.beside, "index.html"))) {
    throw new Failure("--beside takes the folder of another build, such as a copy of dist/.");
  }
  const browser = await startBrowser();
  try {
    console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version}`);
    for (const name of names) await SECTIONS[name]?.(browser, { ...values, runs });
    console.log(`\nLoad average over the last five minutes: ${loadavg()[1]?.toFixed(1)}`);
  } finally {
    await browser.close();
  }
});
