// The one way to the words of a language.
import { type Part, presentPart } from "../parts/part.ts";
import { chinese } from "./chinese.ts";
import { words as english, type Words } from "./en/index.ts";
import { parts as partsInEnglish } from "./en/parts.ts";
import type { Language } from "./language.ts";
import { parts as partsInChinese } from "./zh/parts.ts";

export type { Words };

export const WORDS: Record<Language, Part<Words>> = { en: presentPart(english), zh: chinese };

/** English stands in for a language that has not arrived. A component's `language` is always one that has. */
export function wordsIn(language: Language): Words {
  return WORDS[language].content.peek() ?? english;
}

/** These are always at hand, since the part that is missing may be the language itself. */
export function partWordsIn(language: Language) {
  return { en: partsInEnglish, zh: partsInChinese }[language];
}
