// The result of a check or an event, as a word and a colour.
import type { EventKind, Result } from "../../wasm-bindings/protocol.ts";
import type { Lens } from "../model/lens.ts";
import type { Item } from "../model/selection.ts";
import { describeResult, type Tone, type Verdict } from "../wording/verdict.ts";

export type { Tone, Verdict };

export const HIDDEN: Verdict = { text: "?", tone: "plain" };

export function verdictOf(lens: Lens, kind: EventKind | string, result: Result): Verdict {
  return describeResult(lens.words.value, kind, result);
}

export function verdictOfItem(lens: Lens, item: Item): Verdict {
  return lens.guessing.hides(item) ? HIDDEN : verdictOf(lens, "call" in item ? item.call : item.kind, item.result);
}

export function Pill({ text, tone }: Verdict) {
  return <span class={`pill ${tone}`}>{text}</span>;
}
