// Which lessons of the course the reader has answered, rightly or not.
import { effect, signal } from "@preact/signals";
import type { Lens } from "../model/lens.ts";
import { readAnsweredLessons, saveAnsweredLessons } from "./storage.ts";

export function createProgress() {
  const answered = signal<ReadonlySet<string>>(readAnsweredLessons());

  /** Takes in what other tabs have stored, so that saving never drops it. */
  function merge(...ids: string[]): void {
    answered.value = new Set([...answered.peek(), ...readAnsweredLessons(), ...ids]);
  }

  function follow({ lesson, lessons, guessing }: Lens): void {
    addEventListener("storage", () => merge());
    effect(() => {
      const id = lessons.value ? undefined : lesson.value?.id;
      if (!id || typeof guessing.lessonChoice.value !== "number") return;
      merge(id);
      saveAnsweredLessons(answered.peek());
    });
  }

  return { answered, follow };
}
