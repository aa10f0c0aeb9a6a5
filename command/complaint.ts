// What the command tells its user when it cannot go on.

import { getSystemErrorMap } from "node:util";

/** Its message says everything, so no stack is printed. */
export class Complaint extends Error {}

/** The command line itself is wrong. */
export class Misuse extends Complaint {}

/** A handler for a failed system call, which says what was being attempted. */
export function complainOf(attempt: string) {
  return (error: NodeJS.ErrnoException): never => {
    const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new Complaint(`cannot ${attempt}: ${reason}`);
  };
}
