// The shapes that the entries of the wording tables take, in every language.

/** A step that tests something. */
export const test = (...wording: [question: string, yes: string, no: string]) => wording;

/** A step that only does something. */
export const act = (...wording: [title: string, sentence: string]) => wording;

export interface Cause {
  /** The tag on the finding's line in the editor. */
  mark: string;
  title: string;
  why: string;
  advice: string;
  /** Better advice, for when the finding has a class to write `instead`. */
  adviceWithInstead?: string;
}

/** A finding. The fields are its operands. */
export function cause(mark: string, title: string, why: string, advice: string, adviceWithInstead?: string): Cause {
  return { mark, title, why, advice, ...(adviceWithInstead && { adviceWithInstead }) };
}

/**
 * A pattern that finds a term in a sentence, and its definition. It is a string because esbuild escapes Chinese in
 * strings but not in regular expressions, and the script must read the same in any encoding.
 */
export type Term = [pattern: string, definition: string];
