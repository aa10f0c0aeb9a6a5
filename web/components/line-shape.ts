// The width and the indent of a line of code, as lengths for the style sheet.
import { codeWidth } from "../picture/text.ts";

const DEEPEST_HANG = 16;

const withoutTabs = (line: string) => line.replaceAll("\t", "    ");

export const widthInEms = (line: string) => codeWidth(withoutTabs(line), 100) / 100;

/** Where the later rows of a wrapped line start: a little further in than its first. */
export function hangOf(line: string): string {
  return `${Math.min(withoutTabs(line).search(/\S|$/), DEEPEST_HANG) + 2}ch`;
}
