// A kind of step, reason or finding is worded by the entry of its own name, with its operands as the fields.
// Where a kind has several wordings, its topic has a chooser that picks one.
import type { Finding, Reason, Step, TraceReply } from "../../../wasm-bindings/protocol.ts";
import type { Words } from "../words.ts";

export type StepKey = keyof Words["steps"];
export type ReasonKey = keyof Words["reasons"];
export type FindingKey = keyof Words["findings"];

/** Each method gives undefined for what is not its topic's, and for what needs no choice. */
export interface Chooser {
  step?(step: Step, trace: TraceReply): StepKey | undefined;
  reason?(reason: Reason, trace: TraceReply): ReasonKey | undefined;
  finding?(finding: Finding): FindingKey | undefined;
}
