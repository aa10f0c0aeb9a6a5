// Adds a line to the program, at a place that the engine gave.
import type { Place } from "../../wasm-bindings/protocol.ts";

/** Gives the new text, and the number of the line in it. Blank lines at the end are left out. */
export function withStatement(source: string, { line, margin }: Place, statement: string) {
  const lines = source.trim() ? source.trimEnd().split("\n") : [];
  const index = Math.min(line - 1, lines.length);
  return { text: `${lines.toSpliced(index, 0, margin + statement).join("\n")}\n`, line: index + 1 };
}
