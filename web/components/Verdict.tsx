// The result of a check or an event, as a word and a colour.
import type { EventKind, Result } from "../../wasm-bindings/protocol.ts";
import type { Lens } from "../model/lens.ts";
import type { Item } from "../model/selection.ts";

export type Tone = "yes" | "no" | "warn" | "plain";

export interface Verdict {
  text: string;
  tone: Tone;
}

export const HIDDEN: Verdict = { text: "?", tone: "plain" };

export function verdictOf(lens: Lens, kind: EventKind | string, result: Result): Verdict {
  const words = lens.words.value;
  if (result === null) return { text: words.error, tone: "warn" };
  const tone = result ? "yes" : "no";
  if (kind === "class") return { text: words.made, tone };
  if (kind === "except") return { text: result ? words.caught : words.notCaught, tone };
  if (kind === "pattern") return { text: result ? words.classFits : words.classDiffers, tone };
  if (kind === "value" || kind === "done") return { text: words.done, tone: "plain" };
  if (kind === "type-call") return { text: "type()", tone: "plain" };
  return { text: result ? "True" : "False", tone };
}

export function verdictOfItem(lens: Lens, item: Item): Verdict {
  return lens.guessing.hides(item) ? HIDDEN : verdictOf(lens, "call" in item ? item.call : item.kind, item.result);
}

export function Pill({ text, tone }: Verdict) {
  return <span class={`pill ${tone}`}>{text}</span>;
}
