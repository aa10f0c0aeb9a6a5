// The engine's calls and the layout, timed in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../../scripts/lib/paths.js";
import { engineFromBytes } from "../../wasm-bindings/instance.ts";
import { PROGRAMS } from "./programs.ts";
import { printTable, timeOf } from "./report.ts";

const newEngine = () => engineFromBytes(readFileSync(join(dist, "typelens.wasm")));

export async function reportCalls(): Promise<void> {
  const rows = [];
  for (const [name, { source, stdout }] of Object.entries(PROGRAMS)) {
    const engine = await newEngine();
    const edited = (round: number) => `${source}print(${round})\n`;
    const reply = engine.run(source);
    assert.equal(reply.stdout, stdout);
    const [check] = reply.checks;
    assert.ok(check);
    rows.push([
      name,
      timeOf((round) => engine.run(edited(round)), 1000),
      timeOf((round) => engine.trace(edited(round), { check: 0 })),
      timeOf((round) => engine.compare(edited(round), { check })),
    ]);
  }
  printTable("Calls after an edit, in ms", ["Program", "Re-run", "Trace", "Ten versions"], rows);
}
