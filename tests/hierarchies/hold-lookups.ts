// Holds the engine against one CPython on random lookups: the output, and the supplier that each explanation names.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Engine, PythonVersion, Reason } from "../../wasm-bindings/protocol.ts";
import { generateLookups } from "./generate-lookups.ts";

/** Who supplied a value, as CPython's output shows. A value that is no label says nothing about that. */
function supplierInOutput(value: string, [firstHook]: string[]): string | undefined {
  if (value.endsWith(".__getattr__")) return value;
  if (!/^(own|(C\d|Meta)\.\w|[\w>]*(C\d|Root))$/.test(value)) return undefined;
  if (value.includes(".") || value === "own") return firstHook?.endsWith(".__getattribute__") ? firstHook : value;
  return value;
}

function supplierInReason({ kind, owner, names, hook, binding }: Reason): string {
  if (kind === "method-called") return names.join(">");
  if (kind === "own-attribute" || binding === "slot") return "own";
  return `${owner}.${kind === "attribute-hook" ? hook : names[0]}`;
}

export function holdLookups(engine: Engine, python: PythonVersion, interpreter: string, seeds: readonly number[]) {
  const programs = seeds.map(generateLookups);
  const options = { input: programs.join("\0"), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const outputs = execFileSync(interpreter, ["-I", join(import.meta.dirname, "in_cpython.py")], options).split("\0");
  const tally = { lookups: 0, suppliers: 0, faults: [] as string[] };
  for (const [index, source] of programs.entries()) {
    const { stdout, sites = [] } = engine.run(source, { python, sites: true });
    if (stdout !== outputs[index]) {
      tally.faults.push(`seed ${seeds[index]}: the output differs`);
      continue;
    }
    for (const printed of stdout.trimEnd().split("\n")) {
      const [line, value = "", ...hooks] = printed.split(" ");
      const expected = supplierInOutput(value, hooks);
      tally.lookups++;
      if (!expected) continue;
      const at = sites.findLast((site) => site.line === Number(line));
      const { reason } = engine.trace(source, { python, at, memory: false });
      const said = reason && supplierInReason(reason);
      tally.suppliers++;
      if (said !== expected) tally.faults.push(`seed ${seeds[index]}, line ${line}: ${said} in place of ${expected}`);
    }
  }
  return tally;
}
