// Why the model, rather than Python, ended a run.
import type { RunError } from "../../wasm-bindings/protocol.ts";
import { lazyPart } from "../parts/part.ts";
import type { Language } from "./language.ts";
import { type Phrase, say } from "./phrase.ts";
import { wordsIn } from "./words.ts";

type Refusal = NonNullable<RunError["refusal"]>;

/** There are hundreds, and few runs meet one, so they come apart from the other words. A kind is its own English. */
export const refusalsInChinese = lazyPart(async () => (await import("./zh/refusals.ts")).refusals);

function describeRefusal({ kind, operands }: Refusal, language: Language): Phrase {
  const table = language === "zh" ? refusalsInChinese.content.value : undefined;
  const template = table?.get(kind);
  if (!template) {
    const text = kind.replace(/\{(\d)\}/g, (field, place) => operands[place] ?? field).replace(/,$/, "");
    return [{ kind: "code", text }];
  }
  // An operand may be a refusal of its own, as the cause of a warning is.
  const worded = operands.map((operand) => ({ phrase: describeRefusal({ kind: operand, operands: [] }, language) }));
  return say(language, template, Object.fromEntries(worded.entries()));
}

/** The limit that was reached, or the thing that was refused. Undefined for an error of Python's. */
export function causeOfStop({ limit, refusal }: RunError, language: Language): Phrase | undefined {
  if (limit) return say(language, wordsIn(language).limits[limit.kind], { amount: limit.amount });
  return refusal && describeRefusal(refusal, language);
}

export function describeStop(error: RunError, language: Language): Phrase | undefined {
  const words = wordsIn(language).problems;
  if (error.missing?.name) return say(language, words.unknownValue, { ...error.missing });
  const cause = causeOfStop(error, language);
  return cause && say(language, error.limit ? words.limit : words.unsupported, { thing: { phrase: cause } });
}
