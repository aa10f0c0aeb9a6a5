// Where a class came from, in the short form that fits in a box.
import type { Origin } from "../../wasm-bindings/protocol.ts";

/** "models, line 3, #2": only the parts that say something. */
export function origin({ module, line, occurrence }: Origin, atLine: (line: number) => string): string {
  const parts = [
    module === "__main__" && line ? "" : module,
    line ? atLine(line) : "",
    occurrence ? `#${occurrence + 1}` : "",
  ];
  return parts.filter(Boolean).join(", ");
}
