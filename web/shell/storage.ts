// What the page keeps in the browser: the reader's own programs, their progress, language and theme.
//
// Each program has a key of its own, so that saving one can never undo what another tab did to the others.
import type { Unfinished } from "../lessons/Writer.tsx";
import type { LensEvents } from "../model/options.ts";
import type { Scenario } from "../scenario/scenario.ts";

export interface SavedProgram {
  id: string;
  /** When its text last changed, in milliseconds since 1970. It is not positive where that is not known. */
  changed: number;
  scenario: Scenario & { code: string };
}

/** Why the browser would not store something. */
export type StorageProblem = "full" | "forbidden";

type Preferences = LensEvents["prefer"];

const PROGRAM = "typelens:program:";
/** Where version 0.1 kept all programs, in one list, the latest first. */
const FIRST_LIST = "typelens:programs";
const UNFINISHED_LESSONS = "typelens:unfinished-lessons";
const ANSWERED_LESSONS = "typelens:answered-lessons";
const VISITED = "typelens:visited";
const PREFERENCES = "typelens:preferences";

/** A sandbox forbids even looking at the storage. */
function keys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. */
function write(key: string, value: unknown): StorageProblem | undefined {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return undefined;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "forbidden";
  }
}

function readFirstList(): (SavedProgram["scenario"] & { id: string })[] {
  const list = read(FIRST_LIST);
  return Array.isArray(list) ? list.filter((each) => typeof each?.code === "string") : [];
}

/** These move to keys of their own one by one, as they are saved. To copy them all at once could overfill the storage. */
function programsOfFirstList(): SavedProgram[] {
  return readFirstList().map(({ id, ...scenario }, place) => ({ id, changed: -place, scenario }));
}

function removeFromFirstList(id: string): void {
  const list = readFirstList();
  const others = list.filter((each) => each.id !== id);
  if (others.length < list.length) write(FIRST_LIST, others.length > 0 ? others : null);
}

function programAt(key: string): SavedProgram | undefined {
  const program = read(key) as SavedProgram | null;
  return typeof program?.scenario?.code === "string" ? program : undefined;
}

export function readProgram(id: string): SavedProgram | undefined {
  return programAt(PROGRAM + id) ?? programsOfFirstList().find((program) => program.id === id);
}

export function readPrograms(): SavedProgram[] {
  const programs = keys().flatMap((key) => (key.startsWith(PROGRAM) && programAt(key)) || []);
  const ids = new Set(programs.map(({ id }) => id));
  return [...programs, ...programsOfFirstList().filter(({ id }) => !ids.has(id))];
}

export function writeProgram(program: SavedProgram): StorageProblem | undefined {
  const problem = write(PROGRAM + program.id, program);
  if (!problem) removeFromFirstList(program.id);
  return problem;
}

export function removeProgram(id: string): void {
  write(PROGRAM + id, null);
  removeFromFirstList(id);
}

export function readUnfinishedLessons(): Unfinished {
  return { ...(read(UNFINISHED_LESSONS) as Unfinished | null) };
}

export function saveUnfinishedLessons(unfinished: Unfinished): void {
  write(UNFINISHED_LESSONS, unfinished);
}

export function readPreferences(): Preferences {
  return { ...(read(PREFERENCES) as Preferences | null) };
}

export function savePreferences(choice: Preferences): void {
  write(PREFERENCES, { ...readPreferences(), ...choice });
}

export function readAnsweredLessons(): Set<string> {
  const ids = read(ANSWERED_LESSONS);
  return new Set(Array.isArray(ids) ? ids : []);
}

export function saveAnsweredLessons(ids: ReadonlySet<string>): void {
  write(ANSWERED_LESSONS, [...ids]);
}

/** True the first time that it is asked in this browser. */
export function claimFirstVisit(): boolean {
  const isFirst = read(VISITED) === null;
  write(VISITED, true);
  return isFirst;
}
