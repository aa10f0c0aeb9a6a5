// The form of a lesson file, ours or a teacher's, and the reading of one.
import { type Finding, type Result, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { LANGUAGES, type Language } from "../wording/language.ts";

/**
 * A lesson in one language. Text may hold `code`, **strong** and links that act on the scenario:
 * [label](line:9), [label](python:3.6), [label](view:memory) and [label](lesson:c3).
 */
export interface LessonText {
  title: string;
  /** The paragraphs before the question. They must not give its answer away. */
  intro: string[];
  question: string;
  choices: string[];
  /** The paragraphs shown once the reader has guessed. */
  explanation: string[];
}

/** Something that the text says about the program, for the tests to hold it to. */
export interface Claim {
  /** The lesson's own version unless given. */
  python?: string;
  /** The line whose first check (or else class statement, except clause or type() call) is meant. */
  line?: number;
  result?: Result;
  finding?: string;
  /** The lines that the whole program prints. */
  output?: string[];
}

export interface Lesson extends Partial<Record<Language, LessonText>> {
  id?: string;
  /** The program, line by line. */
  code: string[];
  python?: string;
  /** The line to select at the start. */
  line?: number;
  /** "graph", "memory" or "cast". */
  view?: string;
  /** The right choice, counted from 0. */
  answer: number;
  claims?: Claim[];
}

/** Our own lessons have every language, so a missing translation fails the type check. */
export type CourseLesson = Lesson & Record<Language, LessonText> & { id: string; claims: Claim[] };

export const VIEWS = ["graph", "memory", "cast"] as const;

export const MOST_LESSON_BYTES = 2 ** 20;

/** The text in the reader's language, or else in the one that the lesson has. */
export function lessonText(lesson: Lesson, language: Language): LessonText & { language: Language } {
  const written = [language, ...LANGUAGES].find((candidate) => lesson[candidate]) ?? language;
  return { ...(lesson[written] as LessonText), language: written };
}

export function lessonCode(lesson: Lesson): string {
  return `${lesson.code.join("\n")}\n`;
}

/** The kinds of finding that are taught in a lesson on a wider subject. Each of the others has one of its name. */
export const TAUGHT_IN: Partial<Record<string, string>> = {
  "not-an-exception": "claimed-class",
  "unbound-method": "type-and-object",
  "bases-not-a-tuple": "type-and-object",
  "exact-class-equality": "surprising-base",
  "iterable-string": "structural",
};

/** The exact match is taught beside the hook that it skips. */
export function lessonIdFor(finding: Finding): string {
  if (finding.kind === "hook-skipped" && finding.by === "exact-type") return "hook-on-metaclass";
  return TAUGHT_IN[finding.kind] ?? finding.kind;
}

const isText = (value: unknown) => typeof value === "string";
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
const isAbsentOrIn = (value: unknown, allowed: readonly unknown[]) => value === undefined || allowed.includes(value);

function textChecks(lesson: Lesson, language: Language): [string, boolean][] {
  const text = lesson[language];
  return [
    [`${language}.title`, isText(text?.title)],
    [`${language}.intro`, isTexts(text?.intro)],
    [`${language}.question`, isText(text?.question)],
    [`${language}.choices`, isTexts(text?.choices)],
    [`${language}.explanation`, isTexts(text?.explanation)],
    ["answer", Number.isInteger(lesson.answer) && text?.choices?.[lesson.answer] !== undefined],
  ];
}

/** Reads a teacher's file. `wrong` names the first field that is missing or malformed, or is "JSON". */
export function readLesson(json: string): { lesson: Lesson } | { wrong: string } {
  let lesson: Lesson;
  try {
    lesson = { ...JSON.parse(json), id: undefined }; // an id would stand for one of our lessons in a link
  } catch {
    return { wrong: "JSON" };
  }
  const written = LANGUAGES.filter((language) => lesson[language] !== undefined);
  const checks: [string, boolean][] = [
    ["code", isTexts(lesson.code)],
    ["python", isAbsentOrIn(lesson.python, VERSIONS)],
    ["view", isAbsentOrIn(lesson.view, VIEWS)],
    ["line", lesson.line === undefined || Number.isInteger(lesson.line)],
    [LANGUAGES.join(" / "), written.length > 0],
    ...written.flatMap((language) => textChecks(lesson, language)),
  ];
  const failed = checks.find(([, holds]) => !holds);
  return failed ? { wrong: failed[0] } : { lesson };
}
