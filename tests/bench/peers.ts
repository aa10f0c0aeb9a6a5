// Bytes, first answer, re-run and memory of each engine on the three programs, in one browser.
import type { CDPSession, Page } from "playwright-core";
import { type Browser, THROTTLED } from "./browser.ts";
import { CONTENDERS, type Contender, installPeers, pageOf } from "./contenders.ts";
import { PROGRAMS, type Program } from "./programs.ts";
import { figure, median, printTable } from "./report.ts";

/** Few, so that the browser is still running the code that it compiled in haste, as it is for a reader's first edits. */
const RERUNS = 5;
const MEASURES = {
  kilobytes: "kB, gzipped",
  cold: "Cold, ms",
  throttled: `Cold at ${THROTTLED}`,
  rerun: "Re-run, ms",
  wasmMegabytes: "Wasm memory, MB",
  heapMegabytes: "JS heap, MB",
};

interface Answer {
  stdout: string;
  ms: number;
}

interface Trial {
  title: string;
  program: Program;
  contender: Contender;
  url: string;
  isRight: boolean;
  samples: Record<keyof typeof MEASURES, number[]>;
}

// DevTools could list the memories without this, but crashes the renderer when asked to.
const NOTE_MEMORIES = `const memories = (globalThis.memories = new Set());
function noteMemories(instance, imports = {}) {
  for (const value of [instance.exports, ...Object.values(imports)].flatMap(Object.values)) {
    if (value instanceof WebAssembly.Memory) memories.add(value);
  }
}
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (code, imports) => {
    const made = await original(code, imports);
    noteMemories(made.instance ?? made, imports);
    return made;
  };
}
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module, imports]) {
    const instance = new Instance(module, imports);
    noteMemories(instance, imports);
    return instance;
  },
});`;

async function sampleMemory(page: Page, session: CDPSession, { samples }: Trial): Promise<void> {
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate<number>("[...memories].reduce((sum, { buffer }) => sum + buffer.byteLength, 0)");
  samples.wasmMegabytes.push(wasm / 1e6);
  samples.heapMegabytes.push((heap.usedSize + heap.backingStorageSize) / 1e6);
}

function prepare(browser: Browser, title: string, program: Program, contender: Contender): Trial {
  const { library, folder } = contender;
  const prefix = `/${CONTENDERS.indexOf(contender)}`;
  const files = library && /^import /m.test(program.source) ? [...contender.files, library] : contender.files;
  const urls = files.map((file) => `${prefix}/${file}`);
  const url = `${prefix}/${title}.html`;
  browser.hostFiles(prefix, folder, files);
  browser.host(url, pageOf(contender, urls, program.source));
  const samples = { kilobytes: [], cold: [], throttled: [], rerun: [], wasmMegabytes: [], heapMegabytes: [] };
  return { title, program, contender, url, isRight: true, samples };
}

function sample(browser: Browser, trial: Trial, isThrottled: boolean): Promise<void> {
  const { program, samples } = trial;
  return browser.visit(isThrottled, async (page, session) => {
    const ask = async (expression: string, stdout: string) => {
      const answer = await page.evaluate<Answer>(expression);
      trial.isRight &&= answer.stdout === stdout;
      return answer.ms;
    };
    await page.addInitScript(NOTE_MEMORIES);
    await page.goto(trial.url);
    samples[isThrottled ? "throttled" : "cold"].push(await ask("firstAnswer", program.stdout));
    samples.kilobytes.push(browser.bytesSent() / 1000);
    if (isThrottled || !trial.isRight) return;
    await sampleMemory(page, session, trial);
    for (let edit = 0; edit < RERUNS; edit++) {
      const edited = JSON.stringify(`${program.source}print(${edit})\n`);
      samples.rerun.push(await ask(`answer(${edited})`, `${program.stdout}${edit}\n`));
    }
  });
}

export async function reportPeers(browser: Browser, { runs }: { runs: number }): Promise<void> {
  installPeers();
  const trials = Object.entries(PROGRAMS).flatMap(([title, program]) =>
    CONTENDERS.map((contender) => prepare(browser, title, program, contender)),
  );
  for (let round = 0; round < runs; round++) {
    // The order turns round, so that a drift in the machine's speed falls on every engine alike.
    for (const trial of round % 2 ? trials.toReversed() : trials) {
      for (const isThrottled of [false, true]) if (trial.isRight) await sample(browser, trial, isThrottled);
    }
  }
  const rows = trials.map(({ title, contender, isRight, samples }) => [
    title,
    contender.name,
    isRight ? "right" : "wrong",
    ...Object.values(samples).map((values) => (isRight || values === samples.kilobytes ? figure(median(values)) : "-")),
  ]);
  printTable("Beside other engines", ["Program", "Engine", "Answer", ...Object.values(MEASURES)], rows);
}
