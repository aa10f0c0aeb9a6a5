// What a reader feels most, in this build beside another: the first picture, a keystroke and a re-run.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/paths.js";
import type { Engine } from "../../wasm-bindings/protocol.ts";
import { settled } from "../browser/harness.ts";
import { type Browser, THROTTLED } from "./browser.ts";
import { type Build, firstVisit, openPage, THIS_BUILD } from "./first-picture.ts";
import { FIFTY_LINES, PROGRAMS } from "./programs.ts";
import { median, printTable, quantile } from "./report.ts";
import { PROBES, typing } from "./waits.ts";

export interface Settings {
  runs: number;
  /** The folder of the other build. */
  beside?: string;
  /** A folder of programs to re-run. */
  programs?: string;
}

const OWN_PROGRAMS = join(root, "tests/cases/field");
/** The first edits of a program also make what the engine keeps for the later ones. */
const EDITS_UNTIMED = 2;
const EDITS_TIMED = 5;

type Samples = Record<string, number>;

function keystroke(browser: Browser, build: Build): Promise<number> {
  return browser.visit(false, async (page) => {
    await page.addInitScript(PROBES);
    await openPage(browser, page, `${FIFTY_LINES}print(isinstance(b, C1)); x = 1`, build);
    await settled(page);
    return typing("End", [..."2345678"])(page);
  });
}

async function samplePage(browser: Browser, build: Build): Promise<Samples> {
  const plain = await firstVisit(browser, true, PROGRAMS.metaclass.source, build);
  const withTyping = await firstVisit(browser, true, PROGRAMS.typing.source, build);
  return {
    "Gzipped kB before the first picture, no imports": plain.kilobytes,
    "The same with `typing`": withTyping.kilobytes,
    [`Ms to the first picture at ${THROTTLED}, no imports`]: plain.ms,
    "The same with `typing`, ms": withTyping.ms,
    "Ms from a keystroke to the picture, 50 valid lines": await keystroke(browser, build),
  };
}

async function engineOf({ folder }: Build): Promise<Engine> {
  return (await import(pathToFileURL(join(folder, "engine.js")).href)).createEngine();
}

/** For each engine, the median milliseconds of running an edit of the program. They take turns. */
function rerunTimes(engines: Engine[], source: string): number[] {
  const times = engines.map((): number[] => []);
  for (let edit = 0; edit < EDITS_UNTIMED + EDITS_TIMED; edit++) {
    for (const [place, engine] of engines.entries()) {
      const start = performance.now();
      engine.run(`${source}\n# ${edit}`);
      times[place]?.push(performance.now() - start);
    }
  }
  return times.map((each) => median(each.slice(EDITS_UNTIMED)));
}

async function sampleReruns(builds: Build[], folder: string): Promise<Samples[]> {
  const engines = await Promise.all(builds.map(engineOf));
  const sources = readdirSync(folder)
    .filter((name) => name.endsWith(".py"))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .filter((source) => engines.every((engine) => ["ok", "exception"].includes(engine.run(source).status)));
  const times = sources.map((source) => rerunTimes(engines, source));
  return builds.map((_, place) => {
    const own = times.map((each) => each[place] ?? NaN);
    return {
      [`Ms to re-run one of ${sources.length} programs, in Node: the median`]: median(own),
      "The same, where the slowest tenth begins": quantile(own, 0.9),
    };
  });
}

export async function reportReader(
  browser: Browser,
  { runs, beside, programs = OWN_PROGRAMS }: Settings,
): Promise<void> {
  const builds = beside ? [{ prefix: "/other", folder: beside }, THIS_BUILD] : [THIS_BUILD];
  const samples = new Map(builds.map((build) => [build, [] as Samples[]]));
  for (let round = 0; round < runs; round++) {
    // The order turns round, so that a drift in the machine's speed falls on both builds alike.
    for (const build of round % 2 ? builds.toReversed() : builds)
      samples.get(build)?.push(await samplePage(browser, build));
  }
  const reruns = await sampleReruns(builds, programs);
  const columns = builds.map((build, place): Samples => {
    const rounds = samples.get(build) ?? [];
    const medians = Object.keys(rounds[0] ?? {}).map((name) => [
      name,
      median(rounds.map((round) => round[name] ?? NaN)),
    ]);
    return { ...Object.fromEntries(medians), ...reruns[place] };
  });
  const rows = Object.keys(columns[0] ?? {}).map((name) => {
    const [first = NaN, second] = columns.map((column) => column[name] ?? NaN);
    return second === undefined ? [name, first] : [name, first, second, second / first];
  });
  const header = beside ? ["Measure", "The other build", "This build", "Ratio"] : ["Measure", "This build"];
  printTable("What a reader waits for", header, rows);
}
