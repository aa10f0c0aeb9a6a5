// The shapes that the entries of the wording tables take, in every language.

/** A step that tests something. */
export const test = (...wording: [question: string, yes: string, no: string]) => wording;

/** A step that only does something. */
export const act = (...wording: [title: string, sentence: string]) => wording;

/** A finding. `mark` is the tag on its line in the editor, and the fields are its operands. */
export const cause = (mark: string, title: string, why: string, advice: string) => ({ mark, title, why, advice });

/**
 * A pattern that finds a term in a sentence, and its definition. It is a string because esbuild escapes Chinese in
 * strings but not in regular expressions, and the script must read the same in any encoding.
 */
export type Term = [pattern: string, definition: string];
