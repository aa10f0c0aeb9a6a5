// Picks among the wordings of a class statement's steps and findings.
import type { Chooser } from "./chooser.ts";

export const classStatement: Chooser = {
  step: ({ kind }, { reason }) =>
    kind === "verdict" && reason?.kind === "no-class-made" ? "no-class-verdict" : undefined,

  finding(found) {
    if (found.kind === "mro-conflict" && found.parent) return "mro-conflict parent-first";
    return found.kind === "metaclass-conflict" && found.twins ? "metaclass-conflict twins" : undefined;
  },
};
