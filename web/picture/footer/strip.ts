// What the strip under the graph says at a step: an MRO being ticked off, or the lists of a C3 merge.

import type { GraphNode, Operand, Step, TraceReply } from "../../../wasm-bindings/protocol.ts";
import type { Language } from "../../wording/language.ts";
import { type Words, wordsIn } from "../../wording/words.ts";
import { byId } from "../collections.ts";
import { labelWords } from "../layout/wording.ts";
import { latestQuestion, type Scene, stepsSoFar } from "../scene.ts";
import { type Tone, toneOf } from "../shapes.ts";

export interface Chip {
  text: string;
  tone: Tone;
  isCurrent: boolean;
}

export interface ChipRun {
  chips: Chip[];
  /** The one to keep in sight. */
  at: number;
}

export interface Strip extends ChipRun {
  /** The caption over the chips: some code, then some words. */
  code: string;
  prose: string;
  merge?: { prose: string; lists: ChipRun[] };
}

const isMerge = ({ kind }: Step) => kind === "merge-head" || kind === "merge-stuck";
const isScan = ({ kind }: Step) => kind === "mro-item" || kind === "hook-lookup";
const plainChip = (text: string): Chip => ({ text, tone: "neutral", isCurrent: false });

/** The lists that the merge starts with, which are the most that it ever has. */
export function startingLists({ steps }: TraceReply): Chip[][] {
  return (steps.find(isMerge)?.lists ?? []).map((list) => list.map(({ label }) => plainChip(label)));
}

function mroNames(owner: GraphNode, nodes: Map<string, GraphNode>, language: Language): string[] {
  return (owner.mro ?? []).map((id) => nameOf(nodes.get(id), language) ?? "…");
}

function nameOf(node: GraphNode | undefined, language: Language): string | undefined {
  return node?.ambiguous && node.origin ? `${node.name} (${labelWords[language].origin(node.origin)})` : node?.name;
}

function scanStrip(steps: readonly Step[], step: Step, nodes: Map<string, GraphNode>, language: Language): Strip {
  const words = wordsIn(language).picture;
  const { subject, target, index: at = 0 } = step;
  const owner = nodes.get(subject?.node ?? "");
  // A class outside the graph has no MRO there, but the scan itself has named it up to this step.
  const scanned = steps.filter(({ kind }) => kind === step.kind).slice(-at - 1);
  const names = owner ? mroNames(owner, nodes, language) : scanned.map(({ detail }) => detail?.label ?? "");
  const chips = names.map((text, index): Chip => {
    const tone = index < at ? "no" : index === at ? toneOf(step.outcome) : "neutral";
    return { text, tone, isCurrent: index === at && step === steps.at(-1) };
  });
  const wanted = nameOf(nodes.get(target?.node ?? ""), language) ?? target?.label ?? "";
  const prose = step.kind === "mro-item" ? words.isIt(wanted) : words.defines(step.name ?? "");
  return { code: `${subject?.label}.__mro__`, prose, chips, at };
}

function mergeStrip(steps: readonly Step[], step: Step, words: Words["picture"]): Strip {
  const { lists = [], merged = [], subject, outcome } = step;
  const name = steps.find(({ kind }) => kind === "class")?.name ?? "";
  const isStuck = step.kind === "merge-stuck";
  const candidates = isStuck ? lists.map((list) => list[0]) : [subject];
  const isCandidate = ({ node, label }: Operand) =>
    candidates.some((each) => each?.node === node && each?.label === label);

  const rows = lists
    .filter((list) => list.length > 0)
    .map((list) => {
      // A candidate that is still in a tail is the reason for a "no", so that is what gets the cross.
      const chips = list.map((item, index): Chip => {
        const tone = !isCandidate(item) ? "neutral" : index > 0 ? "no" : outcome ? "yes" : "neutral";
        return { text: item.label, tone, isCurrent: index === 0 && isCandidate(item) };
      });
      return {
        chips,
        at: Math.max(
          0,
          chips.findIndex(({ tone }) => tone === "no"),
        ),
      };
    });
  const taken = [name, ...merged.map(({ label }) => label)].map(plainChip);
  if (outcome && subject) taken.push({ text: subject.label, tone: "yes", isCurrent: false });
  const merge = { prose: isStuck ? words.stuck : words.listsLeft, lists: rows };
  return { code: `${name}.__mro__`, prose: words.mergedSoFar, chips: taken, at: taken.length - 1, merge };
}

/** Before any scan: the MRO of the chosen box, or else the one that the question is about. */
function restingStrip({ trace, focus, language }: Scene, nodes: Map<string, GraphNode>): Strip {
  const words = wordsIn(language).picture;
  const { kind, subject } = trace.focus ?? {};
  const made = trace.steps.find((step) => step.kind === "class")?.name;
  if (made && !focus) return { code: `${made}.__mro__`, prose: words.mergedSoFar, chips: [plainChip(made)], at: 0 };
  const node = nodes.get(focus ?? subject?.node ?? "");
  const isItsOwn = node?.mro && (focus !== null || kind === "issubclass");
  const owner = isItsOwn ? node : nodes.get(node?.type ?? "");
  if (!owner) return { code: "", prose: words.pickHint, chips: [], at: 0 };
  return { code: `${owner.name}.__mro__`, prose: "", chips: mroNames(owner, nodes, language).map(plainChip), at: 0 };
}

export function stripAt(scene: Scene): Strip {
  const words = wordsIn(scene.language).picture;
  const nodes = byId(scene.trace.graph.nodes);
  const steps = stepsSoFar(scene);
  const latest = steps.findLast(isMerge) ?? latestQuestion(steps).findLast(isScan);
  if (!latest) return restingStrip(scene, nodes);
  return isMerge(latest) ? mergeStrip(steps, latest, words) : scanStrip(steps, latest, nodes, scene.language);
}
