// Decides which saved program each edit belongs to.
//
// An edit changes the open program. It starts a new one if none is open (as with a link or a lesson), if it replaces
// the text, or if another tab has changed the open one. So no text is overwritten except by editing that very text.
import { effect, signal } from "@preact/signals";
import { EXAMPLE } from "../model/example.ts";
import type { Lens } from "../model/lens.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Notice } from "../wording/describe.ts";
import { parse } from "../wording/phrase.ts";
import { wordsIn } from "../wording/words.ts";
import type { Programs } from "./programs.ts";
import type { SavedProgram, StorageProblem } from "./storage.ts";

type Content = SavedProgram["scenario"];

const NOTICES: Record<StorageProblem, Notice> = {
  full: (language) => parse(wordsIn(language).saving.full),
  forbidden: (language) => parse(wordsIn(language).saving.forbidden),
};

export const isBlank = (text: string) => text.trim() === "";

function isSameProgram(a: Scenario, b: Scenario): boolean {
  return a.code === b.code && a.lesson === b.lesson && JSON.stringify(a.lessons) === JSON.stringify(b.lessons);
}

export function createSaving(lens: Lens, programs: Programs) {
  /** The reader's own program that is open, as this tab last saved it. */
  const open = signal<SavedProgram | undefined>(undefined);
  /** The open program as it was before the reader began to delete from it. */
  let beforeDeleting: SavedProgram | undefined;

  function content(): Content {
    const { present: _, ...scenario } = lens.scenario();
    return { ...scenario, code: lens.source.value };
  }

  function adopt(program: SavedProgram | undefined): void {
    open.value = program;
    beforeDeleting = program;
  }

  /** Pasting a program again, or undoing back to it, makes no second copy. */
  function add(scenario: Content, changed = Date.now()): SavedProgram {
    const twin = programs.list.value.find((program) => isSameProgram(program.scenario, scenario));
    const program = { id: twin?.id ?? String(Math.random()).slice(2), changed, scenario };
    programs.save(program);
    return program;
  }

  /** If another tab has changed or deleted the open program, what this tab shows is no longer that program. */
  function checkOtherTabs(): void {
    const ours = open.value;
    const stored = ours && programs.find(ours.id);
    if (!ours || stored?.scenario.code === ours.scenario.code) return;
    programs.refresh();
    adopt(stored && add(ours.scenario, ours.changed));
  }

  function saveEdit(): void {
    const ours = open.value;
    const scenario = content();
    if (!ours || programs.find(ours.id)?.scenario.code !== ours.scenario.code) {
      const isGiven = scenario.code === EXAMPLE || lens.scenario().code === undefined;
      programs.refresh();
      adopt(isGiven || isBlank(scenario.code) ? undefined : add(scenario));
    } else if (isBlank(scenario.code)) {
      // To hold Backspace until nothing is left is to replace the program, which stays whole in the list.
      programs.save(beforeDeleting ?? ours);
      adopt(undefined);
    } else {
      open.value = { id: ours.id, changed: Date.now(), scenario };
      programs.save(open.value);
      if (scenario.code.length >= ours.scenario.code.length) beforeDeleting = open.value;
    }
  }

  /** The version, the step and the like. They do not move the program up the list. */
  function saveSettings(): void {
    checkOtherTabs();
    if (!open.value) return;
    open.value = { ...open.value, scenario: content() };
    programs.save(open.value);
  }

  effect(() => {
    const problem = programs.unsaved.value[0]?.problem;
    if (problem) lens.notice.value = NOTICES[problem];
    else if (Object.values(NOTICES).some((notice) => notice === lens.notice.peek())) lens.notice.value = null;
  });
  addEventListener("beforeunload", (event) => {
    if (programs.unsaved.value.length > 0) event.preventDefault(); // the browser asks before it leaves
  });

  return { open, adopt, add, checkOtherTabs, saveEdit, saveSettings };
}
