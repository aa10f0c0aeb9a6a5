// The one way to the words of a language.
import { words as en, type Words } from "./en/index.ts";
import type { Language } from "./language.ts";
import { words as zh } from "./zh/index.ts";

export type { Words };

const WORDS: Record<Language, Words> = { en, zh };

export function wordsIn(language: Language): Words {
  return WORDS[language];
}
