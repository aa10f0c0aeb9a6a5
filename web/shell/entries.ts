// The entries of the browser's history: what each holds, and what it leads to.
//
// A reload may lose an entry's latest state, so the address alone is always right: after an edit it names the saved
// program, until it can hold the new text.
import { readFragment } from "../scenario/link.ts";
import { linkNotice } from "../scenario/notice.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Notice } from "../wording/describe.ts";
import { parse } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";
import type { Programs } from "./programs.ts";
import type { SavedProgram } from "./storage.ts";

/** What a history entry holds beside its address. */
export interface Entry {
  /** The id of the saved program. */
  draft?: string;
  /** What is on view, if it is too long for the address or the browser would not store it. */
  scenario?: Scenario;
  example?: boolean;
  /** What `fileFragment` gave when the entry was last on view. */
  file?: string;
}

export interface Destination {
  scenario: Scenario;
  own: SavedProgram | undefined;
  notice: Notice | null;
}

const DRAFT = "#draft=";

export const draftFragment = (id: string) => DRAFT + id;

export const currentEntry = (): Entry => history.state ?? {};

/** The scenario that the page was served or saved with, as by `typelens prog.py`. It is empty for the plain page. */
export function fileFragment(): string {
  return document.querySelector<HTMLElement>("[data-typelens-page]")?.dataset.typelensPage ?? "";
}

export function record(how: "pushState" | "replaceState", entry: Entry, fragment: string): void {
  try {
    history[how]({ ...entry, file: fileFragment() }, "", location.href.replace(/#.*/s, "") + fragment);
  } catch {
    // A srcdoc frame has no address to change. The page works without one.
  }
}

export function destinationOf(programs: Programs, entry: Entry, fragment: string): Destination {
  const id = fragment.startsWith(DRAFT) ? fragment.slice(DRAFT.length) : entry.draft;
  const named = id === undefined ? undefined : programs.find(id);
  if (entry.scenario) {
    const own = named?.scenario.code === entry.scenario.code ? named : undefined;
    return { scenario: entry.scenario, own, notice: null };
  }
  if (entry.example && !fragment) return { scenario: {}, own: undefined, notice: null };

  const link = readFragment(fragment || fileFragment());
  const notice = linkNotice(link);
  if (link.status !== "ok") {
    const own = named ?? programs.list.value[0];
    return { scenario: own?.scenario ?? {}, own, notice };
  }
  // A program is saved at every key, the address only after a pause, so the saved text wins.
  return { scenario: { ...link.scenario, ...(named && { code: named.scenario.code }) }, own: named, notice };
}

/** Where the page starts. If its file has changed since it was last on view, the reader has reloaded to see that. */
export function firstDestination(programs: Programs): Destination {
  const entry = currentEntry();
  const hasFileChanged = fileFragment() !== "" && entry.file !== undefined && entry.file !== fileFragment();
  if (!hasFileChanged) return destinationOf(programs, entry, location.hash);
  record("pushState", {}, "");
  const notice: Notice = (language) => parse(wordsIn(language).saving.fileChanged);
  return { ...destinationOf(programs, {}, ""), notice: entry.draft ? notice : null };
}
