// A scenario is all that a link or an embed has to restore. Its parts come from strangers, so each is checked here.

import { type PythonVersion, VERSIONS } from "../../wasm-bindings/protocol.ts";
import { VIEWS } from "../lessons/format.ts";
import { LANGUAGES, type Language } from "../wording/language.ts";

export interface Scenario {
  code?: string;
  /** The id of a built-in lesson. */
  lesson?: string;
  python?: PythonVersion;
  /** The number of the selected check, from 0. */
  check?: number;
  /** What is selected when it is no check: "event:2" is the third class statement, except clause or type() call. */
  target?: string;
  step?: number;
  view?: (typeof VIEWS)[number];
  /** The chosen box. */
  focus?: string;
  lang?: Language;
}

/** How a scenario is shown inside another page. */
export interface Presentation {
  theme?: "light" | "dark" | "auto";
  readOnly?: boolean;
  autoplay?: boolean;
  guessFirst?: boolean;
}

/** Gives the text of a named part: a parameter of an address, or an attribute of an element. */
export type Source = (name: string) => string | null | undefined;

export function oneOf<Choice extends string>(choices: readonly Choice[], text: unknown): Choice | undefined {
  return choices.find((choice) => choice === text);
}

function count(text: ReturnType<Source>): number | undefined {
  const digits = text?.match(/^\d{1,9}/);
  return digits ? Number(digits[0]) : undefined;
}

function withoutBlanks<Parts extends object>(parts: Parts): Parts {
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined)) as Parts;
}

/** Leaves out any part that is missing or makes no sense. A word that runs on into other text ends where it ends. */
export function readScenario(source: Source): Scenario {
  const word = (name: string) => source(name)?.match(/^[\w:-]+(\.\d+)?/)?.[0];
  return withoutBlanks({
    code: source("code") ?? undefined,
    lesson: word("lesson"),
    python: oneOf(VERSIONS, word("py") ?? word("python")),
    check: count(source("check")),
    target: word("target"),
    step: count(source("step")),
    view: oneOf(VIEWS, word("view")),
    focus: source("focus") || undefined,
    lang: oneOf(LANGUAGES, word("lang")?.toLowerCase().split("-")[0]),
  });
}

/** The parts of a scenario other than its program, under the names that `readScenario` reads. */
export function settingsOf({ code: _, python, ...rest }: Scenario): [string, string][] {
  const { lesson, check, target, step, view, focus, lang } = rest;
  const parts = { lesson, python, check, target, step, view, focus, lang };
  const isUnset = (value: unknown) => value === undefined || (typeof value === "number" && value < 0);
  return Object.entries(parts).flatMap(([name, value]) => (isUnset(value) ? [] : [[name, String(value)]]));
}

const SWITCHES = { readOnly: "readonly", autoplay: "autoplay", guessFirst: "guess-first" } as const;

export function readPresentation(source: Source): Presentation {
  const switches = Object.entries(SWITCHES).map(([key, name]) => [key, typeof source(name) === "string"]);
  return { theme: oneOf(["light", "dark"], source("theme")) ?? "auto", ...Object.fromEntries(switches) };
}

/** A switch that is on has an empty value, as a boolean attribute has. */
export function switchesOf(presentation: Presentation): [string, string][] {
  const { theme = "auto" } = presentation;
  const on = Object.entries(SWITCHES).filter(([key]) => presentation[key as keyof typeof SWITCHES]);
  return [...(theme === "auto" ? [] : [["theme", theme]]), ...on.map(([, name]) => [name, ""])] as [string, string][];
}
