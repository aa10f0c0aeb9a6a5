// What the strip under a class statement's graph holds at a step: the lists that the C3 merge has left.

import type { Operand, Step } from "../../../wasm-bindings/protocol.ts";
import type { Scene } from "../scene.ts";

export interface Chip {
  text: string;
  tone: "yes" | "no" | "neutral";
  isCurrent: boolean;
}

export interface Merge {
  /** The lists that it starts with, which are the most that it ever has. */
  starting: Chip[][];
  lists: Chip[][];
  isStuck: boolean;
}

const isMerge = ({ kind }: Step) => kind === "merge-head" || kind === "merge-stuck";

function chipsOf({ kind, lists = [], subject, outcome }: Step, isReached: boolean): Chip[][] {
  const candidates = kind === "merge-stuck" ? lists.map((list) => list[0]) : [subject];
  function chipOf({ node, label: text }: Operand, index: number): Chip {
    const isCandidate = isReached && candidates.some((each) => each?.node === node && each?.label === text);
    if (!isCandidate) return { text, tone: "neutral", isCurrent: false };
    // A candidate that is still in a tail is the reason for a "no", so that is what gets the cross.
    if (index > 0) return { text, tone: "no", isCurrent: false };
    return { text, tone: outcome ? "yes" : "neutral", isCurrent: true };
  }
  return lists.filter((list) => list.length > 0).map((list) => list.map(chipOf));
}

/** Undefined if the trace has no merge. Before the merge starts, and once it has succeeded, it shows its first lists. */
export function mergeAt({ trace, step }: Scene): Merge | undefined {
  const first = trace.steps.find(isMerge);
  if (!first) return undefined;
  const starting = chipsOf(first, false);
  const latest = trace.steps.findLast((each, index) => index <= step && isMerge(each));
  const isStuck = latest?.kind === "merge-stuck";
  const isGoingOn = latest !== undefined && (isStuck || latest === trace.steps[step]);
  return { starting, lists: isGoingOn ? chipsOf(latest, true) : starting, isStuck };
}
