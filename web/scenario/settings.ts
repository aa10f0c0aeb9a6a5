// A scenario as named pieces of text: the parameters of an address, or the attributes of an element.
// They come from strangers, so each is checked here.

import { VERSIONS } from "../../wasm-bindings/protocol.ts";
import { type Lesson, readLessons, VIEWS } from "../lessons/format.ts";
import { LANGUAGES } from "../wording/language.ts";
import {
  FIGURE_PARTS,
  type FigurePart,
  oneOf,
  PANES,
  PLAIN_FIGURE,
  type Presentation,
  type Scenario,
  SPEEDS,
  withoutBlanks,
} from "./scenario.ts";

/** Gives the text that goes by a name, if there is any. */
export type Source = (name: string) => string | null | undefined;

/** A switch that is on has empty text, as a boolean attribute has. */
export type Setting = [name: string, text: string];

interface Spelling<Value> {
  name: string;
  /** Gives nothing for text that makes no sense. */
  read(text: string): Value | undefined;
}

/** A word that runs on into other text ends where it ends. */
const word = (text: string) => text.match(/^[\w:-]+(\.\d+)?/)?.[0];

function count(text: string): number | undefined {
  const digits = text.match(/^\d{1,9}/);
  return digits ? Number(digits[0]) : undefined;
}

const counts = (text: string) =>
  text
    .match(/^\d{1,9}(,\d{1,9})*/)?.[0]
    .split(",")
    .map(Number);

const switchedOn = () => true;

function lessons(json: string): Lesson[] | undefined {
  try {
    const reading = readLessons(JSON.parse(json));
    return "lessons" in reading ? reading.lessons : undefined;
  } catch {
    return undefined;
  }
}

type Part = Exclude<keyof Scenario, "code">;

/** Every part has a row, so a new part that no link would carry fails the type check. */
const SPELLINGS: { [Key in Part]: Spelling<Required<Scenario>[Key]> } = {
  lesson: { name: "lesson", read: word },
  lessons: { name: "lessons", read: lessons },
  lessonIndex: { name: "lesson-index", read: count },
  unanswered: { name: "unanswered", read: switchedOn },
  python: { name: "python", read: (text) => oneOf(VERSIONS, word(text)) },
  check: { name: "check", read: count },
  target: { name: "target", read: word },
  step: { name: "step", read: count },
  opened: { name: "opened", read: counts },
  speed: { name: "speed", read: (text) => oneOf(SPEEDS, Number(word(text))) },
  view: { name: "view", read: (text) => oneOf(VIEWS, word(text)) },
  pane: { name: "pane", read: (text) => oneOf(PANES, word(text)) },
  focus: { name: "focus", read: (text) => text || undefined },
  showAll: { name: "show-all", read: switchedOn },
  asHeader: { name: "as-header", read: switchedOn },
  cSource: { name: "c-source", read: switchedOn },
  lang: { name: "lang", read: (text) => oneOf(LANGUAGES, word(text)?.toLowerCase().split("-")[0]) },
  guessFirst: { name: "guess-first", read: switchedOn },
  present: { name: "present", read: switchedOn },
};

const PARTS = Object.keys(SPELLINGS) as Part[];

export const SETTING_NAMES = PARTS.map((part) => SPELLINGS[part].name);

function readPart(part: Part, text: ReturnType<Source>) {
  return typeof text === "string" ? SPELLINGS[part].read(text) : undefined;
}

/** Leaves out any part that is missing or makes no sense. */
export function readScenario(source: Source): Scenario {
  const parts = Object.fromEntries(PARTS.map((part) => [part, readPart(part, source(SPELLINGS[part].name))]));
  const python = readPart("python", source("py")) ?? parts.python;
  return withoutBlanks({ code: source("code") ?? undefined, ...parts, python } as Scenario);
}

/** The change that new text for one setting makes. A part that it takes away is there, as undefined. */
export function readChange(name: string, text: string | null): Scenario {
  const changed = PARTS.filter((part) => SPELLINGS[part].name === name);
  return Object.fromEntries(changed.map((part) => [part, readPart(part, text)]));
}

function textOf(part: Part, value: NonNullable<Scenario[Part]>): string {
  if (part === "lessons") return JSON.stringify(value);
  return value === true ? "" : String(value);
}

/** The parts of a scenario other than its program, under the names that `readScenario` reads. */
export function settingsOf(scenario: Scenario): Setting[] {
  return PARTS.flatMap((part): Setting[] => {
    const value = scenario[part] ?? false;
    const isUnset = value === false || (typeof value === "number" && value < 0);
    return isUnset ? [] : [[SPELLINGS[part].name, textOf(part, value)]];
  });
}

const SWITCHES = { readOnly: "readonly", autoplay: "autoplay", guessFirst: SPELLINGS.guessFirst.name };

/** A list that names no part that we know gives the plain figure, and not an empty one. */
function figureParts(text: string): readonly FigurePart[] {
  const names = text.toLowerCase().split(/[^a-z]+/);
  const parts = FIGURE_PARTS.filter((part) => names.includes(part));
  return parts.length > 0 ? parts : PLAIN_FIGURE;
}

export function readPresentation(source: Source): Presentation {
  const switches = Object.entries(SWITCHES).map(([key, name]) => [key, typeof source(name) === "string"]);
  const [show, caption] = [source("show"), source("caption")];
  return {
    theme: oneOf(["light", "dark"], source("theme")) ?? "auto",
    ...Object.fromEntries(switches),
    ...(typeof show === "string" && { show: figureParts(show) }),
    ...(caption && { caption }),
  };
}

/** The parts of a presentation that are not at their default, under the names that `readPresentation` reads. */
export function presentationSettings(presentation: Presentation): Setting[] {
  const { show, caption, theme = "auto" } = presentation;
  const settings: Setting[] = [];
  if (show) settings.push(["show", show.join(" ")]);
  if (caption) settings.push(["caption", caption]);
  if (theme !== "auto") settings.push(["theme", theme]);
  for (const [key, name] of Object.entries(SWITCHES)) {
    if (presentation[key as keyof typeof SWITCHES]) settings.push([name, ""]);
  }
  return settings;
}
