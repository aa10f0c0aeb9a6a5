// Picks among the wordings of a failed operation's findings.
import type { Chooser } from "./chooser.ts";

export const operation: Chooser = {
  finding: (found) => (found.kind === "class-assignment" ? `${found.kind} ${found.obstacle}` : undefined),
};
