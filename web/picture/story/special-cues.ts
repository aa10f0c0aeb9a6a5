// What the steps of operators, calls of a class, patterns and dispatch do to the picture.

import type { SpecialStepKind, Step } from "../../../wasm-bindings/protocol.ts";
import type { Context } from "./context.ts";
import { box, type Cue, type Link, mark, member, type RowState, type Spot, type TagName, toneOf } from "./marks.ts";

type CueOf = (step: Step, context: Context) => Cue;

/** The method that a stage of a class statement calls. */
const STAGE_METHODS: Partial<Record<string, string>> = {
  prepare: "__prepare__",
  call: "__call__",
  new: "__new__",
  "set-name": "__set_name__",
  "init-subclass": "__init_subclass__",
  init: "__init__",
};

/** The row of the method that a step finds or calls. */
export const methodRow = ({ detail, name = "" }: Step): Spot => member(detail?.node, name);

/** From an object to the class that has its special method. `__new__` is sought from the class itself. */
export function wayToMethod({ subject, target, detail }: Step, { typeLink, pathUp }: Context): Link[] {
  const toType = subject?.node === target?.node ? [] : [typeLink(subject?.node)];
  return [...toType, ...pathUp(target?.node, detail?.node)];
}

function onRow(at: Spot, tag: TagName, state: RowState): Cue {
  return { at, tag, marks: [mark(at, state)] };
}

function onSubject(tag: TagName): CueOf {
  return (step) => ({ at: box(step.subject?.node), tag, shows: [box(step.target?.node)] });
}

export const SPECIAL_CUES: Record<SpecialStepKind, CueOf> = {
  operator: onSubject("needs-method"),
  builtin: onSubject("given-to-builtin"),
  "class-call": onSubject("class-called"),
  instantiate: onSubject("new-then-init"),
  identity: onSubject("ask-same"),
  "shape-pattern": onSubject("ask-shape"),
  dispatch: onSubject("first-argument"),

  "special-lookup": (step, context) => {
    const cue = step.outcome
      ? onRow(methodRow(step), "special-found", "used")
      : onRow(member(step.target?.node, step.name ?? ""), "special-missing", "not-here");
    return { ...cue, links: wayToMethod(step, context) };
  },

  "special-none": (step, context) => ({
    ...onRow(methodRow(step), "special-none", "none"),
    tone: "no",
    links: wayToMethod(step, context),
  }),

  "special-call": (step) => onRow(methodRow(step), "special-called", "used"),
  "special-declined": (step) => onRow(methodRow(step), "special-declines", "undecided"),

  "special-result": (step) =>
    step.outcome === null
      ? { ...onRow(methodRow(step), "raises", "raised"), tone: "raised" }
      : onRow(methodRow(step), "special-gives", "accepted"),

  "operator-rule": (step) => ({ at: box(step.subject?.node), tag: `rule ${step.name}` as TagName }),

  "is-abstract": (step) => ({
    at: box(step.subject?.node),
    tag: step.outcome ? "is-abstract" : "not-abstract",
    tone: step.outcome ? "no" : undefined,
  }),

  "needs-init": (step) => ({ at: box(step.subject?.node), tag: step.outcome ? "needs-init" : "needs-no-init" }),
  leftover: (step) => ({ ...onRow(methodRow(step), "leftover", "raised"), tone: "raised" }),

  // Every class goes through these. Those that `type` and `object` do themselves are not worth a box.
  "class-stage": (step, { subject, node }) => {
    const tag = `stage ${step.name}` as TagName;
    const method = STAGE_METHODS[step.name ?? ""];
    const isBuiltin = node(step.detail?.node)?.origin?.module === "builtins";
    if (!method || isBuiltin) return { at: box(step.name === "mro-entries" ? step.subject?.node : subject), tag };
    return { ...onRow(member(step.detail?.node, method), tag, "used"), shows: [box(step.subject?.node)] };
  },

  "same-object": (step) => ({
    at: box(step.subject?.node),
    tag: step.outcome ? "is-target" : "not-target",
    tone: toneOf(step.outcome),
  }),

  "shape-flag": (step, context) => ({
    at: box(step.detail?.node),
    tag: step.outcome ? "has-shape" : "lacks-shape",
    tone: toneOf(step.outcome),
    links: context.linksOf(step),
  }),

  "dispatch-class": (step, context) => ({ at: box(step.detail?.node), tag: "its-type", links: context.linksOf(step) }),

  "dispatch-choice": ({ subject, detail }, { pathUp }) => ({
    at: box(detail?.node),
    tag: "nearest-registered",
    links: pathUp(subject?.node, detail?.node),
  }),
};
