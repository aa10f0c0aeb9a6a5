// The steps that undo and redo go through. They are kept here and not in the editor, because the page changes the
// text too, and because the editor is made anew with each layout.

/** The text on the far side of a step. */
export interface Revision {
  text: string;
  /** The step put one program in the place of another. */
  replaces: boolean;
}

export interface Change extends Revision {
  /** It goes on from the last change, as the letters of a word do, and is undone with it. */
  continues?: boolean;
}

const MOST_STEPS = 500;

export function createUndoStack() {
  const past: Revision[] = [];
  const future: Revision[] = [];
  let canContinue = false;

  function record(before: string, { replaces, continues }: Change): void {
    if (!continues || !canContinue || replaces) past.push({ text: before, replaces });
    if (past.length > MOST_STEPS) past.shift();
    future.length = 0;
    // A change that the page made has no `continues`, and nothing is ever merged with it.
    canContinue = continues !== undefined;
  }

  function move(from: Revision[], to: Revision[], current: string): Revision | undefined {
    const revision = from.pop();
    if (revision) to.push({ text: current, replaces: revision.replaces });
    canContinue = false;
    return revision;
  }

  function clear(): void {
    past.length = 0;
    future.length = 0;
    canContinue = false;
  }

  return {
    record,
    clear,
    back: (current: string) => move(past, future, current),
    forward: (current: string) => move(future, past, current),
  };
}
