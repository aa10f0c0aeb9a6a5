import { readFileSync } from "node:fs";

/** The programs of library-checks.txt. */
export const LIBRARY_CHECKS = readFileSync(new URL("library-checks.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n")
  .slice(1);
