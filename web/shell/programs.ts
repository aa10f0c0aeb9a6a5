// The list of the reader's own programs. None leaves it unless they delete it: one that the browser will not store
// stays in the list for as long as the tab is open, and is stored as soon as there is room.
import { computed, signal } from "@preact/signals";
import {
  readProgram,
  readPrograms,
  removeProgram,
  type SavedProgram,
  type StorageProblem,
  writeProgram,
} from "./storage.ts";

export interface ListedProgram extends SavedProgram {
  /** Why this text is not in the storage. */
  problem?: StorageProblem;
}

export function createPrograms() {
  const programs = signal<ListedProgram[]>(readPrograms());
  const unsaved = computed(() => programs.value.filter(({ problem }) => problem));
  const without = (id: string) => programs.value.filter((program) => program.id !== id);

  /** Asks the storage, since another tab may have changed it a moment ago. */
  function find(id: string): ListedProgram | undefined {
    return unsaved.value.find((program) => program.id === id) ?? readProgram(id);
  }

  function save({ id, changed, scenario }: SavedProgram): void {
    const program = { id, changed, scenario };
    const problem = writeProgram(program);
    const isTextStored = !problem || readProgram(id)?.scenario.code === scenario.code;
    programs.value = [isTextStored ? program : { ...program, problem }, ...without(id)];
  }

  function saveUnsaved(): void {
    for (const program of unsaved.value) save(program);
  }

  function remove(id: string): void {
    removeProgram(id);
    programs.value = without(id);
    saveUnsaved();
  }

  /** Takes in what other tabs have done. */
  function refresh(): void {
    const ids = new Set(unsaved.value.map(({ id }) => id));
    programs.value = [...unsaved.value, ...readPrograms().filter(({ id }) => !ids.has(id))];
  }

  return {
    /** The most recently changed comes first. */
    list: computed(() => programs.value.toSorted((a, b) => b.changed - a.changed)),
    unsaved,
    find,
    save,
    remove,
    refresh,
  };
}

export type Programs = ReturnType<typeof createPrograms>;
