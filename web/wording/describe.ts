// Chooses the words for what the engine reports, and fills them in.
import type { Finding, Origin, Raised, Reason, Step, TraceReply } from "../../wasm-bindings/protocol.ts";
import type { Language } from "./language.ts";
import { type Phrase, say, sentences, type Values } from "./phrase.ts";
import { parentOfTarget, remarksOn } from "./remarks.ts";
import { type Words, wordsIn } from "./words.ts";

/** A message for the reader, worded late so that it follows a change of language. */
export type Notice = (language: Language) => Phrase;

export function problemNotice(key: keyof Words["problems"], values?: Values): Notice {
  return (language) => say(language, wordsIn(language).problems[key], values);
}

export function errorText({ type, message }: Raised): string {
  return message ? `${type}: ${message}` : type;
}

export function describeOrigin({ module, line, occurrence }: Origin, language: Language): Phrase {
  const words = wordsIn(language).ui;
  if (line === undefined) return say(language, words.originModule, { module });
  return say(language, occurrence ? words.originRun : words.originLine, { module, line, run: (occurrence ?? 0) + 1 });
}

type StepKey = keyof Words["steps"];

function verdictKey({ name, depth, outcome }: Step, trace: TraceReply): StepKey {
  if (outcome === null) {
    if (depth > 0) return "raised";
    return trace.raised ? "raised-verdict" : "stopped";
  }
  if (name === "class" || name === "except" || name === "type-call") return `${name}-verdict`;
  return depth > 0 ? "inner-verdict" : "verdict";
}

function stepKey(step: Step, trace: TraceReply): StepKey {
  switch (step.kind) {
    case "check":
    case "abc-cache":
    case "protocol-rule":
    case "not-checkable":
      return step.name as StepKey; // these kinds name their variant
    case "verdict":
      return verdictKey(step, trace);
    case "class-attribute":
      return step.detail ? step.kind : "class-attribute-missing";
    case "subclass-hook":
      return step.outcome === null && step.detail?.label === "NotImplemented" ? "subclass-hook-passes" : step.kind;
    case "abc-registry":
      return step.detail ? "abc-registry-entry" : step.kind;
    case "method-needed":
      return step.outcome && step.detail ? "method-found" : step.kind;
    default:
      return step.kind;
  }
}

export interface StepWords {
  title: Phrase;
  sentence: Phrase;
  /** The step's test raised instead of answering. */
  raised: boolean;
}

export function describeStep(step: Step, trace: TraceReply, language: Language): StepWords {
  const key = stepKey(step, trace);
  const wording = wordsIn(language).steps[key];
  const [title, yes, no = yes] = wording;
  const values: Values = {
    subject: step.subject?.label,
    target: step.target?.label,
    detail: step.detail?.label,
    name: step.name,
    line: step.line,
    index: step.index,
    number: (step.index ?? 0) + 1,
    bases: step.lists?.[0]?.map((base) => base.label),
    blocker: step.lists?.[step.index ?? 0]?.[0]?.label,
    heads: [...new Set(step.lists?.flatMap((list) => list[0]?.label ?? []))],
    type: trace.reason?.type,
    error: trace.raised && errorText(trace.raised),
  };
  const raised = step.outcome === null && key !== "subclass-hook-passes" && key !== "stopped";
  const isTest = wording.length === 3;
  const [, raisedHere] = wordsIn(language).steps.raised;
  const sentence = raised && isTest ? raisedHere : step.outcome === false ? no : yes;
  return { title: say(language, title, values), sentence: say(language, sentence, values), raised };
}

type ReasonKey = keyof Words["reasons"];

function reasonKey({ kind, names, type, target, owner, line }: Reason): ReasonKey {
  if (kind === "inherits" && names.length > 1) return "inherits-through";
  if (kind === "registered" && owner !== target) return "registered-below";
  if (kind === "hook" && !line) return "hook-without-line";
  if (kind === "no-member" && names.length === 0) return "empty-tuple";
  if (kind !== "not-in-mro") return kind;
  if (type === target) return "namesake";
  if (names.includes(target)) return "namesake-base";
  return (["no-base", "one-base"] as const)[names.length] ?? kind;
}

/** What decided the answer, in a sentence. */
export function describeReason(trace: TraceReply, language: Language): Phrase {
  const { reason, focus, raised } = trace;
  const words = wordsIn(language).reasons;
  if (!reason || (reason.kind === "raised" && !raised)) return say(language, words.stopped);
  const key = reasonKey(reason);
  const classKey = `${key}-class`;
  const main = focus?.kind === "issubclass" && classKey in words ? words[classKey as ReasonKey] : words[key];
  const { cached, ...operands } = reason;
  const values: Values = {
    ...operands,
    name: reason.names[0],
    between: reason.names.slice(0, -1),
    order: [reason.subject, ...reason.names].join(" → "),
    error: raised && errorText(raised),
    parent: parentOfTarget(trace),
  };
  const remarks = remarksOn(trace).map((remark) => words[remark]);
  // An error's message has no full stop, so nothing may follow it.
  const templates = [reason.alias && words.alias, ...(raised ? [...remarks, main] : [main, ...remarks])];
  return sentences(
    language,
    templates.flatMap((template) => (template ? [say(language, template, values)] : [])),
  );
}

function findingKey(finding: Finding): keyof Words["findings"] {
  switch (finding.kind) {
    case "hook-skipped":
      return `${finding.kind} ${finding.by}`;
    case "class-not-instance":
      return `${finding.kind} ${finding.given}`;
    case "not-a-class":
      if (!finding.name || finding.what === "decorated") return `${finding.kind} ${finding.what}`;
      return `${finding.kind} ${finding.causeLine ? "rebound" : "patched"}`;
    case "protocol-rule":
      return `${finding.kind} ${finding.rule}`;
    case "claimed-class":
      return `${finding.kind} ${finding.believed ? "believed" : "ignored"}`;
    case "class-assignment":
      return `${finding.kind} ${finding.obstacle}`;
    case "looks-related":
      return finding.gap ? `${finding.kind} ${finding.gap}` : finding.kind;
    case "structural":
      if (finding.type === "tuple" && finding.methods.join() === "__hash__") return "structural hash";
      return finding.unsetSlot ? "structural unset-slot" : finding.kind;
    case "mro-conflict":
      return finding.parent ? "mro-conflict parent-first" : finding.kind;
    default:
      return finding.kind;
  }
}

function findingValues(finding: Finding, language: Language): Values {
  const spelled = Object.entries(finding).map(([field, value]) => {
    if (typeof value === "boolean") return [field, value ? "True" : "False"];
    const isOrigin = typeof value === "object" && !Array.isArray(value);
    return [field, isOrigin ? { phrase: describeOrigin(value, language) } : value];
  });
  return Object.fromEntries(spelled);
}

export interface FindingWords {
  mark: string;
  title: Phrase;
  why: Phrase;
  advice: Phrase;
}

export function describeFinding(finding: Finding, language: Language): FindingWords {
  const key = findingKey(finding);
  const { mark, title, why, advice } = wordsIn(language).findings[key];
  const values = findingValues(finding, language);
  // A class to write in its place is the best advice, unless the trouble lies in how the value came about.
  const isSpecific = values.instead && !/ (hint|string|decorated|rebound|patched)$/.test(key);
  const fill = (template: string) => say(language, template, values);
  return { mark, title: fill(title), why: fill(why), advice: fill(isSpecific ? wordsIn(language).instead : advice) };
}
