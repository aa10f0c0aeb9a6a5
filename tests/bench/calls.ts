// The engine's calls and the layout, timed in Node, and how they grow with the program.
import assert from "node:assert/strict";
import { prepareDrawing } from "../../web/picture/layout/layout.ts";
import { readFragment, writeFragment } from "../../web/scenario/link.ts";
import { watchedEngine } from "../engine/harness.ts";
import { PROGRAMS } from "./programs.ts";
import { figure, printTable, timeOf } from "./report.ts";
import { SHAPES } from "./shapes.ts";

const CALLS = ["Re-run", "Trace", "Ten versions", "Layout of every box", "Link and back", "Then memory, MB"];
const [SMALL, LARGE] = [30, 300];

/** In the order of CALLS. Each call is given a text that the engine has not seen. */
async function costsOf(source: string): Promise<number[]> {
  const { engine, memory } = await watchedEngine();
  const edited = (round: number) => `${source}\nprint(${round})\n`;
  const { error, checks } = engine.run(source);
  const [check] = checks;
  assert.equal(error, null);
  assert.ok(check);
  const trace = engine.trace(source, { check: 0 });
  const jobs: ((round: number) => unknown)[] = [
    (round) => engine.run(edited(round)),
    (round) => engine.trace(edited(round), { check: 0 }),
    (round) => engine.compare(edited(round), { check }),
    () => prepareDrawing(trace),
    (round) => readFragment(writeFragment({ code: edited(round) })),
  ];
  return [...jobs.map((job) => timeOf(job)), memory.buffer.byteLength / 1e6];
}

export async function reportCalls(): Promise<void> {
  const rows = [];
  for (const [name, { source }] of Object.entries(PROGRAMS)) rows.push([name, ...(await costsOf(source))]);
  printTable("Calls after an edit, in ms", ["Program", ...CALLS], rows);
}

export async function reportScaling(): Promise<void> {
  const rows = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [small, large] = [await costsOf(shape(SMALL)), await costsOf(shape(LARGE))];
    rows.push([name, ...large.map((cost, index) => `${figure(cost)} (${(cost / Number(small[index])).toFixed(0)}x)`)]);
  }
  printTable(`At size ${LARGE}, in ms, and as a multiple of the cost at size ${SMALL}`, ["Shape", ...CALLS], rows);
}
