// Picks among the wordings of a class statement's findings.
import type { Chooser } from "./chooser.ts";

export const classStatement: Chooser = {
  finding: (found) => (found.kind === "mro-conflict" && found.parent ? "mro-conflict parent-first" : undefined),
};
