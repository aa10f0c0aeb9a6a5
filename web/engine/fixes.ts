// Finds the tried fix for each finding that a trace shows.
import type { Engine, Finding, Fix, RunOptions, RunReply } from "../../wasm-bindings/protocol.ts";

/** A run lists each cause once, where it first showed. A trace repeats it at every later check that it bears on. */
function hasSameCause(first: Finding, shown: Finding): boolean {
  if (first.kind !== shown.kind || first.target !== shown.target) return false;
  return first.line === shown.line || (first.causeLine !== undefined && first.causeLine === shown.causeLine);
}

export function findFixes(
  engine: Engine,
  source: string,
  options: RunOptions,
  run: RunReply,
  shown: readonly Finding[],
): (Fix | null)[] {
  return shown.map((each) => {
    const finding = run.findings.findIndex((first) => hasSameCause(first, each));
    return finding < 0 || each.routine ? null : engine.fix(source, { ...options, finding });
  });
}
