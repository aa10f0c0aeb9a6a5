// Finds the terms that open a definition wherever a sentence uses them.
import type { Term } from "./forms.ts";
import type { Language } from "./language.ts";
import { wordsIn } from "./words.ts";

export interface Piece {
  text: string;
  /** Present when the piece is a term. */
  definition?: string;
}

const anyOf = (terms: Term[]) => new RegExp(`(${terms.map(([pattern]) => pattern).join("|")})`, "i");

/** Cuts a text into its terms and what lies between them. */
export function findTerms(text: string, language: Language): Piece[] {
  const terms = Object.values(wordsIn(language).terms);
  return text.split(anyOf(terms)).map((piece, place) => ({
    text: piece,
    definition: place % 2 ? terms.find((term) => anyOf([term]).test(piece))?.[1] : undefined,
  }));
}
