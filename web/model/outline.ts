// The steps that are on view, with the branches that decided nothing folded away.
import type { Step } from "../../wasm-bindings/protocol.ts";

/** The indexes of the steps that are not inside a closed fold. */
export function visibleSteps(steps: readonly Step[], opened: readonly number[]): number[] {
  const open = new Set(opened);
  const visible: number[] = [];
  for (let index = 0; index < steps.length; index += 1 + (open.has(index) ? 0 : (steps[index]?.fold ?? 0))) {
    visible.push(index);
  }
  return visible;
}

/** The indexes of the folds that hold a step. */
export function foldsAround(steps: readonly Step[], inner: number): number[] {
  return steps.slice(0, inner).flatMap((step, index) => (index + (step.fold ?? 0) >= inner ? [index] : []));
}
