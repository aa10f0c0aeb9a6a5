// Names for the saved programs, made from their text, such that no two are the same.
import { COURSE } from "../lessons/course.ts";
import { hasLineOf, lessonText } from "../lessons/format.ts";
import type { Language } from "../wording/language.ts";
import { parse, plain, say } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";
import type { SavedProgram } from "./storage.ts";

const MOST_CHARACTERS = 40;

function shortened(line: string): string {
  if (line.length <= MOST_CHARACTERS) return line;
  const start = line.slice(0, MOST_CHARACTERS).replace(/[\uD800-\uDBFF]$/, ""); // never half of a surrogate pair
  return `${start}…`;
}

/** The first line of code, or else of comment. */
function firstLine(code: string): string {
  const line = code.match(/^[ \t]*[^#\s].*/m)?.[0] ?? code.match(/\S.*/)?.[0] ?? "";
  return shortened(line.trim());
}

const linesOf = (code: string) => new Set(code.split("\n").flatMap((line) => shortened(line.trim()) || []));

/** For each text, the first of the lines that the fewest others have; none if all the others have every one. */
function tellingLines(codes: readonly string[]): (string | undefined)[] {
  const texts = codes.map(linesOf);
  const counts = new Map<string, number>();
  for (const lines of texts) {
    for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return texts.map((lines) => {
    let rarest = { line: undefined as string | undefined, count: texts.length };
    for (const line of lines) {
      const count = counts.get(line) ?? 0;
      if (count < rarest.count) rarest = { line, count };
    }
    return rarest.line;
  });
}

function namesakesIn<Named extends { name: string }>(named: readonly Named[]): Named[][] {
  const groups = new Map<string, Named[]>();
  for (const each of named) {
    const group = groups.get(each.name) ?? [];
    group.push(each);
    groups.set(each.name, group);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function plainName({ scenario: { code, lesson, lessons } }: SavedProgram, language: Language): string {
  if (lessons?.[0]) return plain(parse(lessonText(lessons[0], language).title));
  const number = COURSE.findIndex((each) => each.id === lesson && hasLineOf(each, code)) + 1;
  if (number === 0) return firstLine(code);
  return `${plain(say(language, wordsIn(language).ui.lessonNumber, { number }))} · ${firstLine(code)}`;
}

/** A program is known by its first line; where that is not enough, by a line that sets it apart, then by a number. */
export function withNames<Program extends SavedProgram>(programs: readonly Program[], language: Language) {
  const named = programs.map((program) => ({ program, name: plainName(program, language) }));
  for (const alike of namesakesIn(named)) {
    const lines = tellingLines(alike.map(({ program }) => program.scenario.code));
    for (const [index, each] of alike.entries()) {
      if (lines[index]) each.name += ` … ${lines[index]}`;
    }
  }
  for (const alike of namesakesIn(named)) {
    for (const [index, each] of alike.entries()) each.name += ` (${alike.length - index})`;
  }
  return named;
}
