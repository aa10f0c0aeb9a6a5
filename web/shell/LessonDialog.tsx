// The dialog in which a lesson is written. It keeps what was typed, and saves the lesson among the reader's programs.
import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useLens } from "../components/context.ts";
import { Dialog } from "../components/Dialog.tsx";
import type { Lesson } from "../lessons/format.ts";
import { LessonWriter } from "../lessons/Writer.tsx";
import type { Scenario } from "../scenario/scenario.ts";
import { wordsIn } from "../wording/words.ts";
import type { Address } from "./address.ts";
import { readUnfinishedLessons, saveUnfinishedLessons } from "./storage.ts";

/** Several saved programs may belong to one list of lessons. */
function distinct(lists: (Lesson[] | undefined)[]): Lesson[][] {
  const byContent = new Map(lists.flatMap((list) => (list ? [[JSON.stringify(list), list] as const] : [])));
  return [...byContent.values()];
}

export function LessonDialog({ address, onClose }: { address: Address; onClose(): void }) {
  const lens = useLens();
  const unfinished = useSignal(readUnfinishedLessons());
  // At each key: useSignalEffect would wait for a frame, which a reload or the closing of the dialog may not.
  useLayoutEffect(() => effect(() => saveUnfinishedLessons(unfinished.value)), []);
  const saved = address.programs.list.value.map(({ scenario }) => scenario.lessons);

  function save(scenario: Scenario & { code: string }): void {
    address.openAsProgram(scenario);
    onClose();
  }

  return (
    <Dialog title={wordsIn(lens.language.value).lessons.writer.title} wide={false} onClose={onClose}>
      <LessonWriter lists={distinct([lens.lessons.value, ...saved])} unfinished={unfinished} onSave={save} />
    </Dialog>
  );
}
