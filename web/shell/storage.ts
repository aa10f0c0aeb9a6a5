// What the page keeps in the browser: the reader's own programs, language and theme.
import type { LensEvents } from "../model/options.ts";
import type { Scenario } from "../scenario/scenario.ts";

export interface Draft extends Scenario {
  id: string;
  code: string;
}

type Preferences = LensEvents["prefer"];

const DRAFTS = "typelens:programs";
const PREFERENCES = "typelens:preferences";
const MOST_DRAFTS = 20;

/** A sandbox forbids even looking at the storage. */
function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The most recently changed comes first. */
export function readDrafts(): Draft[] {
  const drafts = read(DRAFTS);
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft?.code === "string") : [];
}

/** Says whether the browser took it. When the storage is full, the oldest drafts make room. */
export function saveDraft(draft: Draft): boolean {
  const drafts = [draft, ...readDrafts().filter(({ id }) => id !== draft.id)].slice(0, MOST_DRAFTS);
  while (drafts.length > 0 && !write(DRAFTS, drafts)) drafts.pop();
  return drafts.length > 0;
}

export function readPreferences(): Preferences {
  return { ...(read(PREFERENCES) as Preferences | null) };
}

export function savePreferences(choice: Preferences): void {
  write(PREFERENCES, { ...readPreferences(), ...choice });
}
