// Folds the steps that only repeat those before them: a cache asked twice, a loop in a hook, an endless recursion.

import type { Step } from "../../../wasm-bindings/protocol.ts";

/** The most steps in one round of a repetition. */
const LONGEST_ROUND = 24;

/** Equal for steps that would look alike, however deep they are. */
function likeness({ kind, name, index, line, outcome, subject, target, detail, merged, lists }: Step): string {
  const operands = [subject, target, detail].map((operand) => operand?.node ?? operand?.label);
  return JSON.stringify([kind, name, index, line, outcome, operands, merged?.length, lists?.length]);
}

/** How many of the steps after number `last` are whole repeats of a round that ends with it. */
function repeatsAfter(last: number, likenesses: readonly string[], end: number): number {
  for (let round = 1; round <= LONGEST_ROUND && round <= last; round++) {
    let next = last + 1;
    while (next < end && likenesses[next] === likenesses[next - round]) next++;
    const count = next - last - 1;
    if (count >= round) return count - (count % round);
  }
  return 0;
}

/** Sets `fold` on the last step of each first round. The closing step always stays on view. */
export function foldRepeats(steps: Step[]): void {
  // A step with a fold of its own is like no other, so that the two kinds of fold never overlap.
  const likenesses = steps.map((step, index) => (step.fold ? String(index) : likeness(step)));
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as Step;
    const count = step.fold ?? repeatsAfter(index, likenesses, steps.length - 1);
    if (count > 0) step.fold = count;
    index += count;
  }
}
