// Keeps the address, the history and the reader's saved programs in step with the component.
//
// A link or a lesson is never saved over the reader's work. The first edit of one makes a new draft, in a new
// history entry that names it, so that a reload finds the draft and Back finds the link. A reload may lose an
// entry's latest state, so the address alone is always right: it names the draft until it can hold the new text.
import { batch, signal } from "@preact/signals";
import type { Lens } from "../model/lens.ts";
import { startingFragment } from "../publish/site.ts";
import { readFragment, writeFragment } from "../scenario/link.ts";
import { linkNotice } from "../scenario/notice.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type Notice, problemNotice } from "../wording/describe.ts";
import { type Draft, readDrafts, saveDraft } from "./storage.ts";

/** What a history entry holds beside its address. */
interface Entry {
  draft?: string;
  example?: true;
}

/** Browsers limit how often the address may change. */
const ADDRESS_PAUSE_MS = 500;
const MOST_CHARACTERS_IN_ADDRESS = 30_000;

const currentEntry = (): Entry => history.state ?? {};

const draftFragment = (id: string) => `#draft=${id}`;

function record(how: "pushState" | "replaceState", entry: Entry, fragment: string): void {
  try {
    history[how](entry, "", location.href.replace(/#.*/s, "") + fragment);
  } catch {
    // A srcdoc frame has no address to change. The page works without one.
  }
}

/** What an address and its history entry lead to. */
interface Destination {
  scenario: Scenario;
  own: Draft | undefined;
  notice: Notice | null;
}

function destinationOf(entry: Entry, fragment: string): Destination {
  const link = readFragment(fragment);
  const drafts = readDrafts();
  const namesNothing = link.status !== "ok" && !entry.example;
  const own =
    drafts.find(({ id }) => id === entry.draft || draftFragment(id) === fragment) ??
    (namesNothing ? drafts[0] : undefined);
  // The draft is saved at every key, the address only after a pause, so the draft's text wins.
  const scenario = { ...own, ...(link.status === "ok" && link.scenario), ...(own && { code: own.code }) };
  return { scenario, own, notice: linkNotice(link) };
}

export function currentDestination(): Destination {
  const entry = currentEntry();
  // A single file has a program of its own, for the entry that names nothing else.
  return destinationOf(entry, Object.keys(entry).length > 0 ? location.hash : startingFragment());
}

/** `first` is what the component was mounted on. */
export function connectAddress(lens: Lens, first: Destination) {
  /** The reader's own program that is open, as it was last saved. */
  const draft = signal<Draft | undefined>(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function arrive({ own, notice }: Destination): void {
    draft.value = own;
    if (notice) lens.notice.value = notice;
  }

  function show(destination: Destination): void {
    clearTimeout(timer);
    batch(() => {
      lens.load(destination.scenario);
      arrive(destination);
    });
  }

  function go(entry: Entry, fragment = ""): void {
    record("pushState", entry, fragment);
    show(destinationOf(entry, fragment));
  }

  function save({ lesson, lessons, lessonIndex, python }: Scenario): void {
    const before = draft.value;
    // Another tab may have changed this draft since; then both versions are kept.
    const isUntouched = before && (readDrafts().find(({ id }) => id === before.id) ?? before).code === before.code;
    const id = isUntouched ? before.id : String(Math.random()).slice(2);
    const next = { id, code: lens.source.value, lesson, lessons, lessonIndex, python };
    if (saveDraft(next)) draft.value = next;
    else {
      draft.value = { ...next, code: before?.code ?? next.code };
      lens.notice.value = problemNotice("unsaved");
    }
    if (location.hash === draftFragment(id)) return;
    record(before ? "replaceState" : "pushState", { draft: id }, draftFragment(id));
  }

  function writeAddress(): void {
    if (lens.source.value.length > MOST_CHARACTERS_IN_ADDRESS) return;
    record("replaceState", { ...currentEntry(), draft: draft.value?.id }, writeFragment(lens.scenario()));
  }

  lens.on("edit", save);
  lens.on("change", ({ scenario }) => {
    if (!draft.value) return;
    if (draft.value.python !== scenario.python) save(scenario);
    clearTimeout(timer);
    timer = setTimeout(writeAddress, ADDRESS_PAUSE_MS);
  });
  addEventListener("popstate", () => show(currentDestination()));
  arrive(first);

  return {
    draft,
    openScenario: (scenario: Scenario) => go({}, writeFragment(scenario)),
    openDraft: (id: string) => go({ draft: id }, draftFragment(id)),
    openExample: () => go({ example: true }),
  };
}

export type Address = ReturnType<typeof connectAddress>;
