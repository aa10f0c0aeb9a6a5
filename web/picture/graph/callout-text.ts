// The lines of a callout, and the size that they need.

import type { Language } from "../../wording/language.ts";
import { plain, say } from "../../wording/phrase.ts";
import { wordsIn } from "../../wording/words.ts";
import { largest, type Size } from "../geometry.ts";
import type { Remark } from "../story/story.ts";
import { BOLD, FONT, proseWidth, shorten, wrapEvenly } from "../text.ts";

export interface CalloutLine {
  text: string;
  isTitle: boolean;
}

export const CALLOUT = { line: 17, padding: { x: 10, y: 7 }, titleSize: 12.5 };
const WIDEST_LINES = [230, 150, 105];
const LONGEST_VALUE = { name: 30, message: 110 };

function linesOf({ words, values }: Remark, language: Language, widest: number): CalloutLine[] {
  const short = Object.entries(values).map(([field, value]) => {
    const length = field === "message" ? LONGEST_VALUE.message : LONGEST_VALUE.name;
    return [field, typeof value === "string" ? shorten(value, length) : value];
  });
  return wordsIn(language).callouts[words].flatMap((template, index) => {
    const isTitle = index === 0;
    const text = plain(say(language, template, Object.fromEntries(short)));
    const lines = wrapEvenly(text, isTitle ? CALLOUT.titleSize * BOLD : FONT, widest, WIDEST_LINES[0]);
    return lines.filter(Boolean).map((line) => ({ text: line.trim(), isTitle }));
  });
}

export function sizeOf(lines: readonly CalloutLine[]): Size {
  const widths = lines.map(({ text, isTitle }) => proseWidth(text, isTitle ? CALLOUT.titleSize * BOLD : FONT));
  return {
    width: largest(widths) + 2 * CALLOUT.padding.x,
    height: lines.length * CALLOUT.line + 2 * CALLOUT.padding.y,
  };
}

/** A wide setting of its words, and narrower ones for tight places. */
export function wordingsOf(remark: Remark, language: Language): CalloutLine[][] {
  const wordings = WIDEST_LINES.map((widest) => linesOf(remark, language, widest));
  return wordings.filter((lines, index) => lines.length !== wordings[index - 1]?.length);
}
