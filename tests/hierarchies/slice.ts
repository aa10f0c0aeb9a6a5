// The few programs that `npm test` runs, and how what CPython printed for them is kept.
import { createHash } from "node:crypto";
import type { Run } from "../../scripts/lib/engines.js";

export const RECORDING = "tests/hierarchies/recorded.json";
export const SPECIAL_RECORDING = "tests/hierarchies/special-recorded.json";
export const SLICE_SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

export const digest = (output: string) => createHash("sha256").update(output).digest("hex").slice(0, 8);

/**
 * The engine's reply as in_cpython.py would print it. A cycle of ABCs ends in the limit on nesting, which stands for
 * CPython's RecursionError. Any other refusal adds a line that CPython never prints.
 */
export function outputOf({ status, stdout, error }: Run): string {
  if (status === "ok") return stdout;
  if (status === "limit" && error?.message.includes("nesting")) return `${stdout}uncaught RecursionError\n`;
  return `${stdout}${status === "exception" ? `uncaught ${error?.type}` : `${status}: ${error?.message}`}\n`;
}
