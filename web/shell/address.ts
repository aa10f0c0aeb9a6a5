// Keeps the address and the history in step with the component, and opens what the reader chooses.
//
// Each program has a history entry of its own, so Back always returns to the link, lesson or program before it.
import { batch, effect, untracked } from "@preact/signals";
import type { Lens } from "../model/lens.ts";
import { readFragment, writeFragment } from "../scenario/link.ts";
import type { Scenario } from "../scenario/scenario.ts";
import {
  currentEntry,
  type Destination,
  destinationOf,
  draftFragment,
  type Entry,
  fileFragment,
  record,
} from "./entries.ts";
import type { Programs } from "./programs.ts";
import { createSaving, isBlank } from "./saving.ts";

/** Browsers limit how often the address may change. */
const ADDRESS_PAUSE_MS = 500;
const MOST_CHARACTERS_IN_ADDRESS = 30_000;

/** All but what changes many times a second. */
const settingsIn = ({ code: _code, step: _step, ...settings }: Scenario) => JSON.stringify(settings);

function placeOf(scenario: Scenario): [Entry, string] {
  const fits = JSON.stringify(scenario).length <= MOST_CHARACTERS_IN_ADDRESS;
  return fits ? [{}, writeFragment(scenario)] : [{ scenario }, ""];
}

/** `first` is what the component was mounted on. */
export function connectAddress(lens: Lens, programs: Programs, first: Destination) {
  const saving = createSaving(lens, programs);
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The scenario as it was last seen. There is none until what was opened has come on view. */
  let seen: Scenario | undefined;
  let namesLanguage = false;
  let wasBlank = false;

  /** The entry and the address for what is on view. */
  function placeOnView(): [Entry, string] {
    const draft = saving.open.value?.id;
    const scenario = { ...lens.scenario(), ...(namesLanguage && { lang: lens.languageWanted.value }) };
    const [entry, fragment] = placeOf(scenario);
    if (!draft) return [entry, fragment];
    if (programs.unsaved.value.some(({ id }) => id === draft)) return [{ draft, scenario }, fragment];
    return [{ draft }, fragment || draftFragment(draft)];
  }

  function cancelWriting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function write(): void {
    cancelWriting();
    saving.saveSettings();
    record("replaceState", ...placeOnView());
  }

  function writeSoon(): void {
    cancelWriting();
    timer = setTimeout(write, ADDRESS_PAUSE_MS);
  }

  function finishWriting(): void {
    if (timer) write();
  }

  /** The address of a link stays as it came until the reader changes something. */
  function follow(scenario: Scenario, isWorking: boolean): void {
    if (!seen && isWorking) return;
    const before = seen;
    seen = scenario;
    if (!before) {
      // The two modes carry over from what was open before, so the address may not have them yet.
      if (scenario.guessFirst || scenario.present) write();
      else if (saving.open.value) writeSoon();
    } else if (settingsIn(before) !== settingsIn(scenario)) write();
    else if (before.code !== scenario.code || before.step !== scenario.step) writeSoon();
  }

  function arrive({ scenario, own, notice }: Destination): void {
    cancelWriting();
    seen = undefined;
    namesLanguage = scenario.lang !== undefined;
    wasBlank = isBlank(lens.source.value);
    saving.adopt(own);
    if (notice) lens.notice.value = notice;
    const entry = currentEntry();
    // The entry has the only copy of a program that the browser would not store.
    if (!own && entry.draft && entry.scenario) saving.saveEdit();
    record("replaceState", { ...entry, draft: saving.open.value?.id }, location.hash);
  }

  function show(destination: Destination): void {
    batch(() => {
      lens.load(destination.scenario);
      arrive(destination);
    });
  }

  function go(entry: Entry, fragment = "", how: "pushState" | "replaceState" = "pushState"): void {
    finishWriting();
    record(how, entry, fragment);
    show(destinationOf(programs, entry, fragment));
  }

  function noteEdit(): void {
    const before = saving.open.value?.id;
    saving.saveEdit();
    const draft = saving.open.value?.id;
    // An empty page needs no entry of its own to come back to.
    const how = wasBlank || (before && draft === before) ? "replaceState" : "pushState";
    wasBlank = isBlank(lens.source.value);
    if (!draft || programs.unsaved.value.some(({ id }) => id === draft)) record(how, ...placeOnView());
    else if (how === "pushState" || location.hash !== draftFragment(draft))
      record(how, { draft }, draftFragment(draft));
  }

  function noteOtherTabs(): void {
    const before = saving.open.value;
    programs.refresh();
    saving.checkOtherTabs();
    if (saving.open.value !== before) write();
  }

  const file = readFragment(fileFragment());
  const openProgram = (id: string) => go({ draft: id }, draftFragment(id));
  const blankFragment = () => writeFragment({ code: "", python: lens.python.value });

  lens.on("replace", () => {
    finishWriting();
    saving.adopt(undefined);
  });
  lens.on("edit", noteEdit);
  lens.on("prefer", () => namesLanguage && write());
  addEventListener("popstate", () => show(destinationOf(programs, currentEntry(), location.hash)));
  addEventListener("storage", noteOtherTabs);
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", noteOtherTabs);
  arrive(first);
  effect(() => {
    const [scenario, isWorking] = [lens.scenario(), lens.working.value];
    untracked(() => follow(scenario, isWorking));
  });

  return {
    programs,
    /** The reader's own program that is open. */
    open: saving.open,
    /** The program that the page was served or saved with, if any. */
    fileText: file.status === "ok" ? file.scenario.code : undefined,
    openProgram,
    openScenario: (scenario: Scenario) => go(...placeOf(scenario)),
    /** Saves a scenario as a program of its own, and opens it. */
    openAsProgram: (scenario: Scenario & { code: string }) => openProgram(saving.add(scenario).id),
    openExample: () => go({ example: true }),
    openFile: () => go({}),
    openBlank(): void {
      go({}, blankFragment());
      lens.callsToEditor.value++;
    },
    deleteProgram(id: string): void {
      if (saving.open.value?.id === id) go({}, blankFragment(), "replaceState");
      programs.remove(id);
    },
  };
}

export type Address = ReturnType<typeof connectAddress>;
