// What each sentence claims, as Python expressions that real CPython evaluates while it runs the same program.
// Only the tests import this folder. docs/development.md says how to write a claim.

/** At least one. In each, a field's name is the real object that the sentence names, and `said.name` is its text. */
export type Claims = readonly [string, ...string[]];

/** An entry of the wording without its claims fails the type check. */
export type ClaimsOf<Table> = Record<keyof Table, Claims>;
