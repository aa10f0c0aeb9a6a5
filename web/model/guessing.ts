// Guess first, and a lesson's question: what stays hidden until the reader has committed to an answer.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Result, RunReply } from "../../wasm-bindings/protocol.ts";
import { type Lesson, linesShownByIntro } from "../lessons/format.ts";
import { keyOf, type Selection } from "./selection.ts";

/**
 * `lesson` is the one whose text is on screen beside its own, unedited program. `isReplaced` says that nothing of a
 * lesson's program is left, so that no answer can give its question away.
 */
export function createGuessing(
  run: ReadonlySignal<RunReply | undefined>,
  lesson: ReadonlySignal<Lesson | undefined>,
  isReplaced: ReadonlySignal<boolean>,
  atFirst: boolean,
) {
  const enabled = signal(atFirst);
  /** By the key of what was guessed at. */
  const guesses = signal<ReadonlyMap<string, Result | "skipped">>(new Map());
  /** The choice made at the lesson's question. While it is "open", answers are hidden as under Guess first. */
  const lessonChoice = signal<number | "open" | "skipped">("skipped");
  const awaitsChoice = computed(() => lessonChoice.value === "open" && !isReplaced.value);
  const shownByIntro = computed(() => new Set(lesson.value && linesShownByIntro(lesson.value)));

  function lineOf(selection: Selection): number | undefined {
    if (selection.list === "at") return selection.line;
    return run.value?.[selection.list === "check" ? "checks" : "events"][selection.index]?.line;
  }

  /** A lesson that names no line may be asking about any. */
  const isAskedByLesson = (selection: Selection) => !lesson.value?.line || lesson.value.line === lineOf(selection);

  function hides(selection: Selection | null): boolean {
    if (selection === null) return false;
    const isOpen = awaitsChoice.value;
    if (!isOpen && !enabled.value) return false;
    // The lesson's question is the guess for its line, so the reader is not asked a second time.
    if (lesson.value && isAskedByLesson(selection)) return isOpen;
    return !guesses.value.has(keyOf(selection)) && !shownByIntro.value.has(lineOf(selection) ?? 0);
  }

  /** The output would give away every check, so it waits for them all. */
  const hidesOutput = computed(() => {
    if (awaitsChoice.value) return true;
    if (!enabled.value) return false;
    if (guesses.value.size === 0 && !lesson.value) return true;
    return (run.value?.checks ?? []).some((_, index) => hides({ list: "check", index }));
  });

  /** The lesson's picture would answer its question. */
  const hidesPicture = computed(() => lessonChoice.value === "open" && Boolean(lesson.value?.pictureAfterGuess));

  function guess(selection: Selection | null, answer: Result | "skipped"): void {
    if (!selection || !hides(selection)) return;
    batch(() => {
      if (awaitsChoice.value && isAskedByLesson(selection)) lessonChoice.value = "skipped";
      guesses.value = new Map(guesses.value).set(keyOf(selection), answer);
    });
  }

  function forget(): void {
    guesses.value = new Map();
  }

  /** Turning it on hides everything again, the answer to the lesson's question too. */
  function enable(on: boolean): void {
    batch(() => {
      forget();
      enabled.value = on;
      if (on && lesson.value) lessonChoice.value = "open";
      if (!on && lessonChoice.value === "open") lessonChoice.value = "skipped";
    });
  }

  return { enabled, guesses, lessonChoice, awaitsChoice, hides, hidesOutput, hidesPicture, guess, forget, enable };
}
